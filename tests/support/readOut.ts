import type { Crew } from '@shared/model/crew'
import type { WholeCampaign } from '@shared/model/state'
import { cohesionOf, turnOrder } from '@shared/rules/actions'
import { alertsOf } from '@shared/rules/alerts'
import { appearanceOf } from '@shared/rules/appearance'
import { conditionOf } from '@shared/rules/condition'
import { personalContactsOf } from '@shared/rules/contacts'
import { liableFor } from '@shared/rules/debts'
import { activeCrews } from '@shared/rules/family'
import { licensesOf, ownedGearOf } from '@shared/rules/licenses'
import { aboard } from '@shared/rules/morale/aboard'
import { handsGroups, postedRows } from '@shared/rules/morale/groups'
import { diceFor } from '@shared/rules/morale/prompt'
import { situationsOf } from '@shared/rules/morale/situation'
import { stationChecks } from '@shared/rules/morale/stations'
import { diceOwed, nextOwed } from '@shared/rules/prompts'
import { firstImpression, knockOns, standingsOf } from '@shared/rules/reputation'
import { crewSheet } from '@shared/rules/sheet'
import { booksOf, openBooks } from '@shared/rules/upkeep/books'
import { debtSchedule, outlookOf } from '@shared/rules/upkeep/forecast'
import { upkeep } from '@shared/rules/upkeep/upkeep'
import { experienceOf } from '@shared/rules/xp'
import { alertText } from '@shared/text/alerts'
import { dueTexts, promptText as stepText } from '@shared/text/battle'
import { entryText } from '@shared/text/entries'
import { sentence } from '@shared/text/journal'
import { promptText } from '@shared/text/prompts'
import { appearanceText, causeText, impressionText } from '@shared/text/standing'
import { basisText, lineName, netArithmetic, outcomeText } from '@shared/text/upkeep'
import { type Words, wordsFor } from '@shared/text/words'
import { xpEntryText } from '@shared/text/xp'

function readCrew(state: WholeCampaign, crew: Crew, words: Words) {
  const [owed, condition] = [nextOwed(state, crew.id), conditionOf(state, crew)]
  const changes = state.standingHistory.get(crew.id)?.changes ?? []
  return [
    [crewSheet, ownedGearOf, licensesOf, personalContactsOf].map((rule) => rule(state, crew)),
    appearanceText(appearanceOf(state, crew)),
    netArithmetic(outlookOf(booksOf(state, crew)), words),
    standingsOf(state, crew.id).map(({ faction }) => [
      impressionText(firstImpression(state, crew, faction)),
      knockOns(state, crew, faction, 2),
    ]),
    changes.map(({ cause }) => cause && causeText(cause, words)),
    experienceOf(state, crew.id).log.map((entry) => xpEntryText(entry, words)),
    owed && [promptText(owed, condition, words), diceOwed(condition, owed)],
  ]
}

function readMoney(state: WholeCampaign, words: Words) {
  const funds = openBooks(state)
  return [
    alertsOf(state, activeCrews(state), funds).map((alert) => alertText(alert, words)),
    funds
      .flatMap((books) => upkeep(books).lines)
      .map((line) => [lineName, basisText, outcomeText].map((text) => text(line, words))),
    [...state.debts.values()].map((debt) => [
      liableFor(state, debt),
      debtSchedule(debt, state.campaign.month),
    ]),
    [...state.ledger.values()].map((page) => page.entries.map((entry) => entryText(entry, words))),
  ]
}

const readFights = (state: WholeCampaign) => [
  [...state.encounters.values()].map((encounter) =>
    turnOrder(state, encounter).map((condition) => cohesionOf(encounter, condition)),
  ),
  [...state.ships.values()].map((ship) => postedRows(ship, aboard(state, ship))),
  [...state.battles.values()].map((battle) =>
    situationsOf(state, battle).map((situation) => {
      const [step] = battle.steps
      const owed = step?.shipId === situation.ship.id && [stepText(situation, step), diceFor(situation, step)]
      return [owed, dueTexts(situation, battle), handsGroups(situation), stationChecks(situation)]
    }),
  ),
]

/** What the screens work out and say about a campaign, as one text. A number that is none reads "NaN". */
export function readOut(state: WholeCampaign) {
  const words = wordsFor(state)
  const journal = [...state.journal.values()].map(({ lines }) =>
    lines.map(({ event }) => sentence(event, words)),
  )
  const crews = [...state.crews.values()].map((crew) => readCrew(state, crew, words))
  return JSON.stringify([journal, crews, readMoney(state, words), readFights(state)], (_, value) =>
    Number.isNaN(value) ? 'NaN' : value,
  )
}
