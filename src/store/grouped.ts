const LARGEST_GROUP = 256;

interface Waiting<Asked, Answer> {
  asked: Asked;
  resolve(answer: Answer | Promise<Answer>): void;
  reject(error: unknown): void;
}

/** Calls that arrive together, or while the last group is being served, are served as one. `serve` answers in order. */
export function grouped<Asked, Answer>(serve: (group: Asked[]) => Promise<(Answer | Promise<Answer>)[]>) {
  const queue: Waiting<Asked, Answer>[] = [];
  let serving = false;

  async function serveNext() {
    if (serving || queue.length === 0) return;
    serving = true;
    const group = queue.splice(0, LARGEST_GROUP);
    const served = serve(group.map(({ asked }) => asked));
    await served.catch(() => {});
    serving = false;
    // The next group gets under way before the callers of this one take up the process.
    if (queue.length > 0) {
      void serveNext();
      await new Promise(setImmediate);
    }
    try {
      const answers = await served;
      for (const [index, { resolve }] of group.entries()) resolve(answers[index] as Answer);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  return (asked: Asked) =>
    new Promise<Answer>((resolve, reject) => {
      if (queue.push({ asked, resolve, reject }) === 1) setImmediate(serveNext);
    });
}
