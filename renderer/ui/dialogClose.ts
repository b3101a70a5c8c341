import { inject, type InjectionKey } from 'vue'

type Close<Result> = (result?: Result) => void

export const CLOSE: InjectionKey<Close<unknown>> = Symbol('close')

/** Closes the dialog that this component is in, handing a result to whoever opened it. */
export const useClose = <Result = void>(): Close<Result> => inject(CLOSE) as Close<Result>
