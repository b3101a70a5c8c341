const SHOWN = 40

/** A value as a message shows it: in quotes, on one line, and short. */
export function quote(text: string): string {
  const characters = [
    ...text
      .slice(0, SHOWN * 4)
      .trim()
      .replace(/\s+/g, ' '),
  ]
  return `“${characters.slice(0, SHOWN).join('')}${characters.length > SHOWN ? '…' : ''}”`
}
