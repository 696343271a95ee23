import { useEffect, useRef, useState } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export const html = htm.bind(h);
export const SEATS = [0, 1, 2];

/** @param {Record<string, unknown>} wanted */
export const classes = (wanted) =>
  Object.keys(wanted)
    .filter((name) => wanted[name])
    .join(" ");

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Load something when `inputs` change, and again for as long as `again` says so.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @param {(data: T) => boolean} [again]
 * @returns {{data?: T, error?: unknown, retry: () => void}}
 */
export function useLoad(load, inputs, again = () => false) {
  const [tries, setTries] = useState(0);
  const [state, setState] = useState(/** @type {{data?: T, error?: unknown}} */ ({}));
  useEffect(() => {
    let wanted = true;
    (async () => {
      while (wanted) {
        const data = await load();
        if (wanted) setState({ data });
        if (!again(data)) return;
        await sleep(600);
      }
    })().catch(async (error) => {
      if (wanted) setState({ error });
      // Without the server, the page says so, and carries on when it is back.
      if (error.details?.reason !== "offline") return;
      await sleep(2000);
      if (wanted) setTries(tries + 1);
    });
    return () => {
      wanted = false;
    };
  }, [...inputs, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}

/** Run what a button asks for, one thing at a time, and keep its failure to be shown. */
export function useTask() {
  const [state, setState] = useState(/** @type {{busy?: boolean, error?: unknown}} */ ({}));
  const running = useRef(false);
  /** @param {() => Promise<unknown>} task */
  async function run(task) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await task();
      setState({});
    } catch (error) {
      setState({ error });
    }
    running.current = false;
  }
  return { ...state, run };
}

/** Draw again twice a second, for a clock. */
export function useTicks(running = true) {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, [running]);
}

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
