export interface Binding<Value> {
  modelValue: Value
  save?: (value: Value) => unknown
  'onUpdate:modelValue': (value: Value) => void
}

/** Makes the props of a field for each key of a record. With `save` it saves in place, and otherwise it reports to `edit`. */
export function binder<Fields>(
  record: () => Fields,
  save: ((fields: Partial<NoInfer<Fields>>) => unknown) | undefined,
  edit: (fields: Partial<NoInfer<Fields>>) => void,
): <Key extends keyof Fields>(key: Key) => Binding<Fields[Key]> {
  return (key) => {
    const only = (value: unknown): Partial<Fields> => ({ [key]: value }) as Partial<Fields>
    return {
      modelValue: record()[key],
      save: save && ((value): unknown => save(only(value))),
      'onUpdate:modelValue': (value) => edit(only(value)),
    }
  }
}
