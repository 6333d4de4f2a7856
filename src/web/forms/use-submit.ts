import { useRef, useState } from 'preact/hooks';
import { invalid, Refusal } from '../../words/refusal.ts';
import { failureText } from '../ui/toast.tsx';

/** Runs a form's work once at a time, and keeps its refusal until `clear`. */
export function useSubmit() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  async function run(work: () => unknown) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(undefined);
    try {
      await work();
    } catch (error) {
      setRefusal(error instanceof Refusal ? error : invalid('fault', failureText(error)));
      requestAnimationFrame(() => document.querySelector('.fault')?.scrollIntoView({ block: 'center' }));
    }
    running.current = false;
    setBusy(false);
  }
  return { busy, refusal, run, clear: () => setRefusal(undefined) };
}
