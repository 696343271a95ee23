// One seat's connection to its table.

import { get, post, Refused, send, tablePath } from "../api.js";
import { sleep, useEffect, useRef, useState } from "../ui.js";

/** @import {Snapshot} from "../types.js" */

const PING_EVERY = 10_000;
const SILENCE = 5000;
/** The seat is gone or the table is, and trying again will not help. */
const FINAL = [4401, 4403, 4404];

/**
 * Keep a socket open until the returned function is called.
 * @template T
 * @param {string} path
 * @param {{snapshot: (snapshot: T) => void, online: (online: boolean) => void, refused: () => void}} on
 */
export function listen(path, on) {
  /** @type {WebSocket} */
  let socket;
  let [failures, retry, deadline] = [0, 0, 0];
  function hangUp() {
    clearTimeout(retry);
    clearTimeout(deadline);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  function lost() {
    hangUp();
    on.online(false);
    retry = setTimeout(open, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  }
  function expectAnswer(within = SILENCE) {
    clearTimeout(deadline);
    deadline = setTimeout(lost, within);
  }
  function open() {
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    expectAnswer(3 * SILENCE);
    socket.onmessage = ({ data }) => {
      clearTimeout(deadline);
      failures = 0;
      on.online(true);
      on.snapshot(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (!FINAL.includes(code)) return lost();
      hangUp();
      on.refused();
    };
  }
  // After a closed lid or a change of network, a dead socket still looks open.
  function ping() {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    expectAnswer();
  }
  const stop = new AbortController();
  const pings = setInterval(ping, PING_EVERY);
  for (const event of ["online", "offline", "visibilitychange"])
    addEventListener(event, ping, { signal: stop.signal });
  open();
  return () => {
    stop.abort();
    clearInterval(pings);
    hangUp();
  };
}

// `crypto.randomUUID` is missing over plain HTTP.
const commandId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @typedef {ReturnType<typeof useLive>} Live */

/** @param {Snapshot} first @param {() => void} onRefused */
export function useLive(first, onRefused) {
  const [snapshot, setSnapshot] = useState(first);
  const [online, setOnline] = useState(true);
  const [resending, setResending] = useState(false);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const present = useRef(true);
  const path = tablePath(first.table);

  /** @param {Snapshot} next */
  const accept = (next) => setSnapshot((shown) => (next.revision < shown.revision ? shown : next));

  useEffect(() => {
    const query = first.seat === null ? "?spectator=true" : "";
    const stop = listen(`${path}/live${query}`, { snapshot: accept, online: setOnline, refused: onRefused });
    return () => {
      present.current = false;
      stop();
    };
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setError(null), 6000);
    return () => clearTimeout(timer);
  }, [error]);

  /** Send an action until it is answered. Its id makes sure that it is done once. @param {string} action */
  async function act(action) {
    const command = { command_id: commandId(), expected_version: snapshot.version, action };
    setError(null);
    while (present.current) {
      try {
        accept(await post(`${path}/actions`, command));
        setResending(false);
        return setError(null);
      } catch (failure) {
        const passing = failure instanceof Refused && failure.passing;
        // The text for an unreachable server asks for a retry, which this loop makes by itself.
        const unreachable = passing && failure.details.reason === "offline";
        setResending(unreachable);
        setError(unreachable ? null : failure);
        if (!passing) return get(path).then(accept, setError);
        await sleep(1000);
      }
    }
  }

  /** Any other request that answers with the snapshot. @param {string} method @param {string} what @param {object} [body] */
  const ask = (method, what, body) => send(method, `${path}/${what}`, body).then(accept, setError);

  return { snapshot, online: online && !resending, error, act, ask };
}
