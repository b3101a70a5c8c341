import type { InjectionKey } from 'vue'

/** The desktop app supplies this, since its windows can open no others. */
export const OPEN_WEB_LINK: InjectionKey<(address: string) => unknown> = Symbol('openWebLink')

/** The site learns nothing of the page that linked to it. */
export const openInNewTab = (address: string): void =>
  void window.open(address, '_blank', 'noopener,noreferrer')
