const LINE_MARK = '"event":{'

/**
 * The number of journal lines in a campaign file as Crewbook writes it, without parsing or migrating it.
 * No typed text can hold the mark, since its quotes would be escaped.
 */
export function journalLinesIn(bytes: Uint8Array): number {
  const text = new TextDecoder().decode(bytes)
  let lines = 0
  for (let at = text.indexOf(LINE_MARK); at >= 0; at = text.indexOf(LINE_MARK, at + 1)) lines++
  return lines
}
