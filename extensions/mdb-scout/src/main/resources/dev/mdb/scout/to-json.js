// Writes any value as JSON of about the given length at most: cycles, nodes and functions become short strings.
((value, limit) => {
  let left = limit;
  const parents = [];
  const plain = value => {
    left -= 4;
    if (typeof value === 'string') {
      const kept = value.length > left ? value.slice(0, Math.max(left, 60)) + '…' : value;
      left -= kept.length;
      return kept;
    }
    if (typeof value === 'function') return `[function ${value.name}]`;
    if (typeof value === 'bigint' || typeof value === 'symbol') return value.toString();
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    if (value === null || typeof value !== 'object') return value ?? null;
    if (parents.includes(value)) return '[cycle]';
    if (parents.length > 40) return '…';
    parents.push(value);
    try {
      if (value === globalThis) return '[window]';
      if (value.nodeType && value.nodeName) return `[${value.nodeName.toLowerCase()}${value.id ? '#' + value.id : ''}]`;
      if (value instanceof Error) return String(value);
      if (typeof value.toJSON === 'function') return plain(value.toJSON());
      if (value instanceof Map) value = Object.fromEntries(value);
      if (typeof value[Symbol.iterator] === 'function') {
        const items = [];
        for (const item of value) {
          if (left <= 0) return [...items, '…'];
          items.push(plain(item));
        }
        return items;
      }
      const fields = Object.create(null);
      for (const key of Object.keys(value)) {
        if (left <= 0) return {...fields, '…': '…'};
        left -= key.length;
        fields[key] = plain(value[key]);
      }
      return fields;
    } catch (error) {
      return `[${error.name}]`;
    } finally {
      parents.pop();
    }
  };
  return JSON.stringify(plain(value));
})
