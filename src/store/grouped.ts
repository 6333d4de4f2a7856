import { setImmediate } from 'node:timers/promises';

const LARGEST_GROUP = 256;

/** Calls that arrive together, or while the last group is being served, are served as one. `serve` answers in order. */
export function grouped<Asked, Answer>(serve: (group: Asked[]) => Promise<(Answer | Promise<Answer>)[]>) {
  const queue: { asked: Asked; resolve(answer: Answer | Promise<Answer>): void; reject(error: unknown): void }[] = [];
  let draining = false;

  async function drain() {
    draining = true;
    do {
      await setImmediate();
      const group = queue.splice(0, LARGEST_GROUP);
      try {
        const answers = await serve(group.map(({ asked }) => asked));
        for (const [index, { resolve }] of group.entries()) resolve(answers[index] as Answer);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    } while (queue.length > 0);
    draining = false;
  }

  return (asked: Asked) =>
    new Promise<Answer>((resolve, reject) => {
      queue.push({ asked, resolve, reject });
      if (!draining) void drain();
    });
}
