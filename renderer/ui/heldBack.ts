import type { Component, InjectionKey } from 'vue'

/** What `HeldBack` draws. The app supplies it, since only the open campaign knows its secrets. */
export const HELD_BACK_NOTICE: InjectionKey<Component> = Symbol('heldBackNotice')
