// Both functions also run in the page, as source text, so they use nothing from outside.

/** One line of JSON, then the bytes of each array in it. Throws where a structured clone would. */
export function encode(value) {
  const arrays = []
  const json = JSON.stringify(structuredClone(value), (_key, part) => {
    if (part === undefined) return { $undefined: true }
    return part instanceof Uint8Array ? { $bytes: arrays[arrays.push(part) - 1].length } : part
  })
  return new Blob([json, '\n', ...arrays])
}

export function decode(buffer) {
  const bytes = new Uint8Array(buffer)
  let at = bytes.indexOf(10) + 1
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)), (_key, part) => {
    if (part?.$undefined) return undefined
    return part?.$bytes === undefined ? part : bytes.slice(at, (at += part.$bytes))
  })
}
