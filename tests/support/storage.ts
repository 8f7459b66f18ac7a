/** A browser's `localStorage`. While `refusal` names an error, it takes no writes. */
export function memoryStorage(entries = {}) {
  const storage = {
    refusal: undefined,
    get length() {
      return Object.keys(entries).length;
    },
    key: (index) => Object.keys(entries)[index],
    getItem: (key) => entries[key] ?? null,
    setItem(key, value) {
      if (storage.refusal) throw new DOMException('', storage.refusal);
      entries[key] = value;
    },
    removeItem: (key) => void delete entries[key],
  };
  return storage;
}
