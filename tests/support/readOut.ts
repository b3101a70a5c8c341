import type { Crew } from '@shared/crews/schema'
import type { WholeCampaign } from '@shared/campaign/state'
import { cohesionOf, turnOrder } from '@shared/encounter/actions'
import { alertsOf } from '@shared/alerts/alerts'
import { appearanceOf } from '@shared/appearance/appearance'
import { conditionOf } from '@shared/crews/condition'
import { personalContactsOf } from '@shared/people/contacts'
import { liableFor } from '@shared/money/debts'
import { activeCrews } from '@shared/crews/family'
import { licensesOf, ownedGearOf } from '@shared/gear/licenses'
import { aboard } from '@shared/ships/morale/aboard'
import { handsGroups, postedRows } from '@shared/ships/morale/groups'
import { diceFor } from '@shared/ships/morale/prompt'
import { situationsOf } from '@shared/ships/morale/situation'
import { stationChecks } from '@shared/ships/morale/stations'
import { diceOwed, nextOwed } from '@shared/encounter/prompts'
import { firstImpression, knockOns, standingsOf } from '@shared/standing/reputation'
import { crewSheet } from '@shared/crews/sheet'
import { booksOf, openBooks } from '@shared/money/upkeep/books'
import { debtSchedule, outlookOf } from '@shared/money/upkeep/forecast'
import { upkeep } from '@shared/money/upkeep/upkeep'
import { experienceOf } from '@shared/experience/xp'
import { alertText } from '@shared/alerts/text'
import { dueTexts, promptText as stepText } from '@shared/ships/text/battle'
import { entryText } from '@shared/money/text/entries'
import { sentence } from '@shared/journal/sentences'
import { promptText } from '@shared/encounter/text/prompts'
import { appearanceText } from '@shared/appearance/text'
import { causeText, impressionText } from '@shared/standing/text'
import { basisText, lineName, netArithmetic, outcomeText } from '@shared/money/text/upkeep'
import { type Words, wordsFor } from '@shared/campaign/words'
import { xpEntryText } from '@shared/experience/text'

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
