import type { State } from '@shared/campaign/state'
import type { RuleName } from '@shared/campaign/houseRules'
import { battleOf } from '@shared/ships/morale/situation'
import { RULE_TEXT } from '@shared/campaign/houseRulesText'
import { RULE_TABS } from '../settings/public/ruleTabs'
import { type Target, target } from './targets'

/** What a GM does on a screen, as opposed to from the menu. */
export function routeActionTargets(state: State): Target[] {
  const ships = battleOf(state)
    ? [target('Back to the battle', 'Ships', '/ships')]
    : [
        target('Start a battle', 'Ships', '/ships?do=battle'),
        target('New ship…', 'Ships', '/ships?do=new'),
        target('New quick ship…', 'Ships', '/ships?do=quick'),
      ]
  return [
    target('Close the month', 'Review upkeep first', '/upkeep?do=close'),
    target('Advance several months…', 'Upkeep', '/upkeep?do=advance'),
    target('Reopen last month', 'Upkeep', '/upkeep?do=reopen'),
    target('Add an entry, transfer money or pay shares', 'Ledger', '/ledger'),
    target('Add recurring income or an expense', 'Ledger', '/ledger?tab=Recurring'),
    target('Borrow or repay a debt', 'Ledger', '/ledger?tab=Debts'),
    target('Invest or withdraw', 'Ledger', '/ledger?tab=Investments'),
    target('Forecast a fund', 'Ledger', '/ledger?tab=Forecast'),
    target('Buy gear or grant a license', 'Licenses', '/licenses'),
    target('Start a session or copy a recap', 'Journal', '/journal'),
    target('Start an encounter', 'Encounter', '/encounter'),
    ...ships,
    target('New faction…', 'Reputation', '/reputation?do=new'),
    target('New job…', 'Jobs', '/jobs?do=new'),
    target('Reaction roll…', 'Jobs', '/jobs?do=reaction'),
    target('New journal note', 'Journal', '/journal?do=note'),
    target('Calendar, currency and theme', 'Settings', '/settings'),
    target('Backups', 'Settings', '/settings?tab=Backups'),
    ...(Object.keys(RULE_TABS) as RuleName[]).map((rule) =>
      target(RULE_TEXT[rule].label, 'House rule', `/settings?tab=${RULE_TABS[rule]}&do=${rule}`),
    ),
  ]
}
