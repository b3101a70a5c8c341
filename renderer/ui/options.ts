export interface Option<Value> {
  value: Value
  label: string
}

/** Options from a table of labels, in its order. */
export const optionsFrom = <Value extends string>(labels: Record<Value, string>): Option<Value>[] =>
  (Object.entries(labels) as [Value, string][]).map(([value, label]) => ({ value, label }))

export const namedOptions = (items: readonly { id: string; name: string }[]): Option<string>[] =>
  items.map((item) => ({ value: item.id, label: item.name }))

/** Puts a choice for "nothing" first. */
export const withNone = <Value>(label: string, options: readonly Option<Value>[]): Option<Value | null>[] => [
  { value: null, label },
  ...options,
]
