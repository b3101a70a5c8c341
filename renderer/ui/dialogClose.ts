import { computed, type ComputedRef, inject, type InjectionKey, watchEffect } from 'vue'

type Close<Result> = (result?: Result) => void

export const CLOSE: InjectionKey<Close<unknown>> = Symbol('close')

/** Closes the dialog that this component is in, handing a result to whoever opened it. */
export const useClose = <Result = void>(): Close<Result> => inject(CLOSE) as Close<Result>

/** The record that this dialog is about. Undo can take it away, and then the dialog closes. */
export function useRecordOrClose<Found>(find: () => Found | undefined): ComputedRef<Found | undefined> {
  const close = useClose()
  const record = computed(find)
  watchEffect(() => record.value ?? close())
  return record
}
