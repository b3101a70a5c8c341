import type { Style } from '../../campaign/houseRulesSchema'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { pay } from '../../money/commands/pay'
import { gizmoOf, headsToDress, temporaryCost } from '../appearance'

const listedStyle = (tx: Transaction, styleId: Id): Style =>
  tx.state.campaign.rules.styles.find((style) => style.id === styleId) ??
  refuse('That style is no longer in the house rules.')

/** Null gives up a style of its own. Nothing is paid until the month closes. */
export const setStyle: Command<{ crewId: Id; styleId: Id | null }> = {
  run(tx, { crewId, styleId }) {
    if (styleId !== null) listedStyle(tx, styleId)
    tx.patch('crews', crewId, { styleId, styleLapsed: false })
    tx.log({ kind: 'styleChosen', crewId, styleId })
  },
}

export const resumeStyle: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const { name, styleId, styleLapsed } = tx.get('crews', crewId)
    if (!styleLapsed || styleId === null) refuse(`${name} has no lapsed style.`)
    tx.patch('crews', crewId, { styleLapsed: false })
    tx.log({ kind: 'styleResumed', crewId, styleId })
  },
}

export const buyLook: Command<{ crewId: Id; styleId: Id; visitedClothier: boolean; overdraw?: boolean }> = {
  run(tx, { crewId, styleId, visitedClothier, overdraw }) {
    const crew = tx.get('crews', crewId)
    const style = listedStyle(tx, styleId)
    if (crew.temporaryStyleId === styleId) refuse(`${crew.name} has paid for that look already.`)
    if (!visitedClothier) refuse('A temporary look takes a visit to a clothier. Confirm that they made one.')
    const cents = temporaryCost(tx.state.campaign.rules, style, headsToDress(tx.state, crew))
    const origin = { kind: 'temporaryLook', subjectId: styleId, partyId: crewId } as const
    tx.log({ kind: 'lookBought', crewId, styleId, cents })
    pay(tx, crewId, { cents, category: 'Appearance', origin, overdraw })
    tx.patch('crews', crewId, { temporaryStyleId: styleId })
  },
}

export const endLook: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const { name, temporaryStyleId } = tx.get('crews', crewId)
    const styleId = temporaryStyleId ?? refuse(`${name} has no temporary look.`)
    tx.patch('crews', crewId, { temporaryStyleId: null })
    tx.log({ kind: 'lookDropped', crewId, styleId })
  },
}

/** The note says what the item turned out to be. */
export const produceGizmo: Command<{ crewId: Id; note: string; shared: boolean }> = {
  run(tx, { crewId, note, shared }) {
    const crew = tx.get('crews', crewId)
    const gizmo = gizmoOf(tx.state, crew) ?? refuse(`The style of ${crew.name} gives it no gizmo.`)
    if (gizmo === 'used') refuse(`${crew.name} has used its gizmo in this game session.`)
    tx.patch('crews', crewId, { gizmoUsedIn: tx.state.campaign.session })
    tx.log({ kind: 'gizmoProduced', crewId, note, shared })
  },
}

export const restoreGizmo: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const crew = tx.get('crews', crewId)
    if (gizmoOf(tx.state, crew) !== 'used') refuse(`${crew.name} has not used a gizmo in this game session.`)
    tx.patch('crews', crewId, { gizmoUsedIn: null })
    tx.log({ kind: 'gizmoRestored', crewId })
  },
}
