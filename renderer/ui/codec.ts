/** How a field writes its value and reads what is typed. `parse` throws a message that says what it accepts. */
export interface Codec<Value> {
  format(value: Value): string
  parse(text: string): Value
  numeric?: boolean
}

export const plainText: Codec<string> = { format: (value) => value, parse: (text) => text.trim() }
