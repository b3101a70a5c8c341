import type { Component, InjectionKey, Ref } from 'vue'

interface HeldBackParts {
  /** Null while the players are shown the text. */
  useHeldBack(typed: () => { text: string; ownerId?: string }): Readonly<Ref<object | null>>
  /** Takes that answer as `held`. */
  notice: Component
}

/** What `HeldBack` asks and draws. The app supplies it, since only the open campaign knows its secrets. */
export const HELD_BACK: InjectionKey<HeldBackParts> = Symbol('heldBack')
