<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { crewSheet } from '@shared/crews/sheet'
import { hindranceText } from '@shared/crews/text/terms'
import { colorOf } from '@shared/pictures/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { PAINTS } from '@renderer/ui/emblemArt'
import { useQueryChoice } from '@renderer/ui/queryChoice'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import CrewAppearanceTab from '../appearance/public/CrewAppearanceTab.vue'
import CrewContactsTab from '../people/public/CrewContactsTab.vue'
import CrewHealthActions from '../encounter/public/CrewHealthActions.vue'
import CrewExperienceTab from '../experience/public/CrewExperienceTab.vue'
import CrewMoneyTab from '../ledger/public/CrewMoneyTab.vue'
import CrewGearTab from '../licenses/public/CrewGearTab.vue'
import CrewReputationTab from '../reputation/public/CrewReputationTab.vue'
import CrewArms from './arms/CrewArms.vue'
import CrewDetails from './CrewDetails.vue'
import CrewHeading from './CrewHeading.vue'
import CrewLanguages from './CrewLanguages.vue'
import CrewMenu from './CrewMenu.vue'
import CrewRoster from './CrewRoster.vue'
import CrewScores from './CrewScores.vue'
import CrewTracks from './public/CrewTracks.vue'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { printSheet } from './public/actions'

const TABS = {
  Roster: CrewRoster,
  Arms: CrewArms,
  Languages: CrewLanguages,
  Appearance: CrewAppearanceTab,
  Reputation: CrewReputationTab,
  Gear: CrewGearTab,
  Money: CrewMoneyTab,
  Experience: CrewExperienceTab,
  Contacts: CrewContactsTab,
  Details: CrewDetails,
}
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const sheet = computed(() => crewSheet(campaign.state, crew))
const tab = useQueryChoice('tab', TAB_NAMES)
</script>

<template>
  <UiScreen>
    <template #title><CrewHeading :condition="sheet.condition" /></template>
    <template #actions>
      <ActionButton :action="printSheet(crew)" />
      <ShowToPlayers :choice="{ path: 'crews', id: crew.id }" />
      <CrewMenu :crew />
    </template>
    <section class="card painted stack" aria-label="Scores" :style="{ '--paint': PAINTS[colorOf(crew)] }">
      <CrewScores :sheet />
      <CrewTracks :condition="sheet.condition" />
      <p v-if="sheet.hindrances.length && sheet.condition.baseScale" class="callout warn">
        <b>No collective actions.</b> {{ sheet.hindrances.map(hindranceText).join(' ') }}
      </p>
      <CrewHealthActions :crew />
    </section>
    <UiTabs v-model="tab" label="Parts of the sheet" :tabs="TAB_NAMES"
      ><component :is="TABS[tab]" :crew
    /></UiTabs>
  </UiScreen>
</template>
