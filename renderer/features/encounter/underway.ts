import { Dices, Rocket, Swords } from '@lucide/vue'
import type { Component } from 'vue'
import type { State } from '@shared/campaign/state'
import type { Words } from '@shared/campaign/words'
import type { Id } from '@shared/core/fields'
import { countText, listText, numberText } from '@shared/core/text/format'
import { crewsOwingRolls, owesRolls } from '@shared/encounter/pendingRolls'

/** Play that the GM has left unfinished. */
export interface Underway {
  icon: Component
  title: string
  /** Who is in it. */
  who: string
  /** The round, in a fight. */
  progress: string
  owes: boolean
  href: string
}

export function underway(state: State, words: Words): Underway[] {
  const names = (ids: readonly Id[]): string => listText(ids.map(words.name), 3)
  const encounters = [...state.encounters.values()].map(({ round, combatants }) => ({
    icon: Swords,
    title: 'Encounter',
    who: names(combatants.map(({ crewId }) => crewId)),
    progress: `Round ${numberText(round)}`,
    owes: combatants.some(({ crewId }) => owesRolls(state, crewId)),
    href: '#/encounter',
  }))
  const battles = [...state.battles.values()].map(({ round, combatants, steps }) => ({
    icon: Rocket,
    title: 'Ship battle',
    who: names(combatants.filter(({ withdrawn }) => !withdrawn).map(({ shipId }) => shipId)),
    progress: `Round ${numberText(round)}`,
    owes: steps.length > 0,
    href: '#/ships',
  }))
  const crewsWithRolls = crewsOwingRolls(state).map(({ id }) => id)
  const rolls = crewsWithRolls.slice(0, 1).map((first) => ({
    icon: Dices,
    title: crewsWithRolls.length > 1 ? countText(crewsWithRolls.length, 'crew') : words.name(first),
    who: crewsWithRolls.length > 1 ? names(crewsWithRolls) : '',
    progress: '',
    owes: true,
    href: `#/crews/${first}`,
  }))
  return [...encounters, ...battles, ...rolls]
}
