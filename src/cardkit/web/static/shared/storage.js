// Reading what the pages keep in this browser.

/**
 * The objects under the keys that start with a prefix, each with the rest of its key.
 * A form that this release does not know is passed over, and stays stored.
 * @param {string} prefix
 * @param {number} version
 * @returns {[string, any][]}
 */
export function storedValues(prefix, version) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.flatMap((key) => {
    try {
      const value = JSON.parse(localStorage[key]);
      return value.version === version ? [[key.slice(prefix.length), value]] : [];
    } catch {
      return [];
    }
  });
}
