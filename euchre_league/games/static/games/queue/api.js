// Talking to the server, and telling its refusals from all else that a bad network says.

/** @import { Game, Refusal } from "../types" */
/**
 * With no game and no refusal, and not unchanged, nothing is known: ask again.
 * @typedef {object} Answer
 * @property {{game: Game, etag: string}} [saved]
 * @property {boolean} [unchanged]
 * @property {Refusal} [refusal]
 * @property {number} [wait] milliseconds that the server asked for
 */

const TIMEOUT = 10000;
const OLD_AFTER = 1000;
let csrf = "";
/** @type {Map<AbortController, number>} When each unanswered request left. */
const unanswered = new Map();

/** A request that slept with the phone seldom gets an answer, and would hold up the queue. */
export function abortOldRequests() {
  for (const [limit, left] of unanswered) if (Date.now() - left > OLD_AFTER) limit.abort();
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<{status: number, headers: Headers, body: any, redirects?: boolean}>} status 0 if nothing came
 */
export async function ask(path, options = {}) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), TIMEOUT);
  unanswered.set(limit, Date.now());
  try {
    const answer = await fetch(path, { ...options, cache: "no-store", signal: limit.signal });
    const body = await answer.json().catch(() => null);
    const redirects = answer.type === "opaqueredirect";
    return { status: answer.status, headers: answer.headers, body, redirects };
  } catch {
    return { status: 0, headers: new Headers(), body: null };
  } finally {
    clearTimeout(timer);
    unanswered.delete(limit);
  }
}

/** @returns {Promise<{csrf: string, release: string} | null>} */
export const siteStatus = async () => (await ask("/app/status/")).body;

/** @param {string} id @param {string} etag */
export const readGame = (id, etag) =>
  call(`games/${id}/`, id, { headers: { "If-None-Match": etag } });

/**
 * Refused as `stale` unless the game is still that of the ETag.
 * @param {string} id @param {string} etag @param {string} method @param {string} path
 * @param {object} [body]
 */
export const changeGame = (id, etag, method, path, body) =>
  write(`games/${id}/${path}`, method, body, id, etag);

/** Put a key behind the browser's cookie, as opening its link does. Returns whether that worked. @param {string} key */
export const takeKey = async (key) => (await ask(`/k/${key}/`, { redirect: "manual" })).redirects;

/** @param {string} path @param {string} method @param {object} [body] @param {string} [id] the answer's, if known */
export async function write(path, method, body, id, etag = "") {
  // A proxy that compresses may add to the ETag, or drop it.
  const version = etag.match(/\w+-\d+-\d+/);
  const send = () => {
    const cookie = self.document?.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
    const headers = {
      "Content-Type": "application/json",
      "If-Match": version ? `"${version[0]}"` : "*",
      "X-CSRFToken": cookie || csrf,
    };
    return call(path, id, { method, headers, body: JSON.stringify(body || {}) });
  };
  const answer = await send();
  if (answer.refusal?.code !== "csrf_failed") return answer;
  csrf = (await siteStatus())?.csrf || "";
  return csrf ? send() : {};
}

/**
 * @param {string} path @param {string | undefined} id @param {RequestInit} options
 * @returns {Promise<Answer>}
 */
async function call(path, id, options) {
  const { status, headers, body } = await ask(`/api/v1/${path}`, options);
  // A hotel's log-in page answers 200 too, and a proxy has a 404 of its own.
  const isGame = id ? body?.id === id : body?.id && body.hands;
  if (isGame) return { saved: { game: body, etag: headers.get("ETag") || "-0" } };
  if (status === 304) return { unchanged: true };
  const final = status >= 400 && status < 500 && status !== 408 && status !== 429;
  if (final && body?.code && body.detail) return { refusal: { ...body, status } };
  return { wait: Math.min(Number(headers.get("Retry-After")) || 0, 60) * 1000 };
}
