<script setup lang="ts">
import { counterpartsIn } from '@shared/imports/commands/counterparts'
import { mainCrewOf } from '@shared/formats/crewFile'
import type { WholeCampaign } from '@shared/campaign/state'
import { byName, nameKey, sum } from '@shared/core/lists'
import { subCrewsOf } from '@shared/crews/family'
import { balanceOf } from '@shared/money/funds'
import { headsOf, rosterOf } from '@shared/crews/roster'
import { countText, headsText, listText } from '@shared/core/text/format'
import { monthText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import FoldedList from '../../ui/FoldedList.vue'

const { contents } = defineProps<{ contents: WholeCampaign }>()
const { state, words } = useCampaign()

const crew = mainCrewOf(contents)
const roster = rosterOf(contents, crew)
const known = counterpartsIn(state, contents)
const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name)
const arriving = (kind: 'factions' | 'npcs', isKnown: boolean): string[] =>
  namesOf(
    byName<{ id: string; name: string }>(contents[kind].values()).filter(
      ({ id }) => known[kind].has(id) === isKnown,
    ),
  )
const hasNamesake = [...state.crews.values()].some(({ name }) => nameKey(name) === nameKey(crew.name))

const there = monthText(contents.campaign.calendar, contents.campaign.month)
const here = words.month(state.campaign.month)

const counts: [number, string, string?][] = [
  [headsOf(roster), 'head'],
  [contents.licenses.size, 'license'],
  [contents.gear.size, 'item of gear', 'items of gear'],
  [contents.contacts.size, 'contact'],
  [sum(contents.experience.values(), ({ techniques }) => techniques.length), 'technique'],
  [sum(contents.ledger.values(), ({ entries }) => entries.length), 'ledger entry', 'ledger entries'],
  [contents.bills.size, 'recurring item'],
  [contents.debts.size, 'debt'],
  [contents.investments.size, 'investment'],
]
const brought = listText([
  ...counts.filter(([count]) => count > 0).map((count) => countText(...count)),
  `a fund of ${words.money(balanceOf(contents, crew))}`,
])
</script>

<template>
  <h3 class="truncate">{{ crew.name }}</h3>
  <p class="prose">A crew from {{ contents.campaign.name }}, with {{ brought }}.</p>
  <p class="muted">
    <template v-if="there !== here">Its dates move so that {{ there }} becomes {{ here }}.</template>
    Its jobs, ships and journal stay behind.
  </p>
  <p v-if="hasNamesake" class="callout warn">
    This campaign already has a crew of this name. Importing adds a second one.
  </p>
  <p v-if="known.newStyles.length" class="callout">
    Added to this campaign’s table of styles: {{ listText(namesOf(known.newStyles)) }}.
  </p>
  <div>
    <FoldedList label="Roster" :lines="roster.map(({ name, count }) => headsText(name, count))" />
    <FoldedList label="Sub-crews" :lines="namesOf(subCrewsOf(contents, crew))" />
    <FoldedList label="Factions that this campaign has" :lines="arriving('factions', true)" />
    <FoldedList label="Factions that will be added" :lines="arriving('factions', false)" open />
    <FoldedList label="People whom this campaign has" :lines="arriving('npcs', true)" />
    <FoldedList label="People who will be added" :lines="arriving('npcs', false)" />
  </div>
</template>
