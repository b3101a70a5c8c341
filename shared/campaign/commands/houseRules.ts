import type { Draft } from 'immer'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Boost } from '../../crews/kinds'
import type { FactionKind } from '../../standing/kinds'
import { defaultOf, type RuleName, type RuleValues } from '../houseRules'
import type { HouseRules, Scale, Style } from '../houseRulesSchema'

/** Crews in a style that has left the table go back to having none. History keeps its name. */
function followStyles(tx: Transaction): void {
  const kept = new Set(tx.state.campaign.rules.styles.map((style) => style.id))
  for (const id of kept) tx.remove('tombstones', id)
  for (const { id, name } of tx.before.campaign.rules.styles) {
    if (kept.has(id)) continue
    tx.put('tombstones', { id, name, hidden: false })
    tx.updateCampaign(
      ({ rules }) =>
        (rules.startingReputation = rules.startingReputation.filter((row) => row.styleId !== id)),
    )
    for (const crew of [...tx.state.crews.values()]) {
      if (crew.styleId === id) tx.patch('crews', crew.id, { styleId: null, styleLapsed: false })
      if (crew.temporaryStyleId === id) tx.patch('crews', crew.id, { temporaryStyleId: null })
    }
  }
}

function change(
  tx: Transaction,
  rule: RuleName,
  edit: (rules: Draft<HouseRules>) => void,
  reset: boolean = false,
): void {
  tx.updateCampaign((campaign) => edit(campaign.rules))
  if (rule === 'styles') followStyles(tx)
  tx.log({ kind: 'houseRuleChanged', rule, reset })
}

const assign =
  (rule: RuleName, value: unknown) =>
  (rules: Draft<HouseRules>): void =>
    void Object.assign(rule in rules.morale ? rules.morale : rules, { [rule]: value })

const rowOf = <Row>(rows: Row[], index: number): Row =>
  rows[index] ?? refuse('That row is no longer in the table.')

export const setHouseRule: Command<{ rule: RuleName; value: RuleValues[RuleName] }> = {
  run: (tx, { rule, value }) => change(tx, rule, assign(rule, value)),
}

export const resetHouseRule: Command<{ rule: RuleName }> = {
  run: (tx, { rule }) => change(tx, rule, assign(rule, defaultOf(tx.state.campaign.rules, rule)), true),
}

/** A boundary belongs to two rows, so it moves in both. */
export const editScale: Command<{ index: number; fields: Partial<Scale> }> = {
  run: (tx, { index, fields }) =>
    change(tx, 'scales', ({ scales }) => {
      const { min, max } = Object.assign(rowOf(scales, index), fields)
      const [below, above] = [scales[index - 1], scales[index + 1]]
      if (below && min <= below.min)
        refuse(`That overlaps all of ${below.name}. Start above ${below.min} heads.`)
      if (above && max >= above.max)
        refuse(`That overlaps all of ${above.name}. End below ${above.max} heads.`)
      if (below) below.max = min - 1
      if (above) above.min = max + 1
    }),
}

export const addScale: Command<{ name: string }> = {
  run: (tx, { name }) =>
    change(tx, 'scales', ({ scales }) => {
      const { max, modifier, costMultiplier } = rowOf(scales, scales.length - 1)
      scales.push({
        name,
        min: max + 1,
        max: max * 10,
        modifier: modifier + 3,
        costMultiplier: costMultiplier + 9,
      })
    }),
}

/** A neighbor takes over the row's headcounts. */
export const removeScale: Command<{ index: number }> = {
  run: (tx, { index }) =>
    change(tx, 'scales', ({ scales }) => {
      const { min, max } = rowOf(scales, index)
      const [below, above] = [scales[index - 1], scales[index + 1]]
      if (below) below.max = max
      else if (above) above.min = min
      scales.splice(index, 1)
    }),
}

export const editStyleRow: Command<{ index: number; fields: Partial<Omit<Style, 'id'>> }> = {
  run: (tx, { index, fields }) =>
    change(tx, 'styles', ({ styles }) => Object.assign(rowOf(styles, index), fields)),
}

export const addStyleRow: Command<{ name: string }> = {
  run: (tx, { name }) =>
    change(tx, 'styles', ({ styles }) =>
      styles.push({ id: tx.newId(), name, cents: 0, perk: null, effect: '' }),
    ),
}

export const removeStyleRow: Command<{ index: number }> = {
  run: (tx, { index }) => change(tx, 'styles', ({ styles }) => styles.splice(index, 1)),
}

export const setStartingReputation: Command<{ styleId: Id; kind: FactionKind; value: number }> = {
  run: (tx, cell) =>
    change(tx, 'startingReputation', (rules) => {
      const others = rules.startingReputation.filter(
        (row) => row.styleId !== cell.styleId || row.kind !== cell.kind,
      )
      rules.startingReputation = cell.value === 0 ? others : [...others, cell]
    }),
}

export const editPrice: Command<{ index: number; fields: Partial<HouseRules['prices'][number]> }> = {
  run: (tx, { index, fields }) =>
    change(tx, 'prices', ({ prices }) => Object.assign(rowOf(prices, index), fields)),
}

export const setXpCost: Command<{ boost: Boost; cost: number }> = {
  run: (tx, { boost, cost }) => change(tx, 'xpCosts', ({ xpCosts }) => (xpCosts[boost] = cost)),
}

export const setTriggerDc: Command<{ index: number; dc: number }> = {
  run: (tx, { index, dc }) => change(tx, 'triggerDcs', ({ morale }) => (morale.triggerDcs[index] = dc)),
}
