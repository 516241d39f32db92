async (url, method, headers, body, limit) => {
  const response = await fetch(url, {method, headers, body: body || undefined, cache: 'no-store', referrerPolicy: 'unsafe-url'});
  const chunks = [];
  let size = 0;
  for (const reader = response.body?.getReader(); reader && size <= limit;) {
    const {done, value} = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  const bytes = await new Blob(size > limit ? [] : chunks).arrayBuffer();
  const charset = /charset="?([\w-]+)/i.exec(response.headers.get('content-type'))?.[1];
  let decoder;
  try {
    decoder = new TextDecoder(charset);
  } catch {
    decoder = new TextDecoder();
  }
  return {status: response.status, redirected: response.redirected, headers: Object.fromEntries(response.headers), size, text: decoder.decode(bytes)};
}
