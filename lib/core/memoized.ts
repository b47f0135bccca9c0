/** Works a value out once for each object, and keeps it for as long as that object lives. */
export function memoized<Key extends object, Value extends object>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const found = known.get(key);
    if (found) return found;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}
