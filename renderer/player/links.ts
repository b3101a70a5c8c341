import { inject, type InjectionKey } from 'vue'

export type Link = (page: string, key?: string) => string
export const LINK: InjectionKey<Link> = Symbol('link')

/** Makes the `href` of a page of the player app, wherever that app is shown. */
export const useLink = (): Link => inject(LINK) as Link
