import { inject, type InjectionKey, type Ref, shallowRef } from 'vue'

export const READ_ONLY: InjectionKey<Readonly<Ref<boolean>>> = Symbol('readOnly')

const never = shallowRef(false)

/** While true, fields cannot be edited and buttons that change things are not drawn. */
export const useReadOnly = (): Readonly<Ref<boolean>> => inject(READ_ONLY, never)
