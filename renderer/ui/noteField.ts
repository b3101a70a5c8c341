import type { Component, InjectionKey } from 'vue'

/** What `GmNotes` draws. The app supplies it, since only the open campaign knows what a link can lead to. */
export const NOTE_FIELD: InjectionKey<Component> = Symbol('noteField')
