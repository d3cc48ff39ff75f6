// A replay's address. It holds the whole record, so it needs no token and nothing on the server.
// Links keep this form for good: `/replay#seat=0&move=12&record=` and the file, deflated, in base64url.

/** @param {Blob} file */
export async function pack(file) {
  const packed = new Response(file.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The file in a link. It rejects if the link is damaged.
 * @param {string} text
 * @param {number} limit It stops once it has more bytes than this.
 */
export async function unpack(text, limit) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  // A browser inflates each chunk whole, and a byte can stand for a thousand.
  const chunks = new ReadableStream({
    start(stream) {
      for (let at = 0; at < bytes.length; at += 1024) stream.enqueue(bytes.slice(at, at + 1024));
      stream.close();
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream("deflate")).getReader();
  let file = new Blob();
  while (file.size <= limit) {
    const { value, done } = await reader.read();
    if (done) break;
    file = new Blob([file, value]);
  }
  return file;
}

/**
 * @param {string} record From `pack`.
 * @param {number | null} seat
 * @param {number} move
 */
export function replayLink(record, seat, move = 0) {
  return `${location.origin}/replay#${seat === null ? "" : `seat=${seat}&`}move=${move}&record=${record}`;
}
