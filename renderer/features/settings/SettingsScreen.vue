<script setup lang="ts">
import { useQueryChoice } from '@renderer/ui/queryChoice'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import BackupsPanel from '../backups/public/BackupsPanel.vue'
import CalendarRules from './CalendarRules.vue'
import CampaignSettings from './CampaignSettings.vue'
import CrewRules from './CrewRules.vue'
import FactionRules from './FactionRules.vue'
import JobRules from './JobRules.vue'
import ReputationRules from './ReputationRules.vue'
import ShipRules from './ShipRules.vue'
import StyleRules from './StyleRules.vue'

const TABS = {
  Campaign: CampaignSettings,
  Calendar: CalendarRules,
  'Crew rules': CrewRules,
  'Style rules': StyleRules,
  'Reputation rules': ReputationRules,
  'Faction rules': FactionRules,
  'Job rules': JobRules,
  'Ship rules': ShipRules,
  Backups: BackupsPanel,
}
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[]
const tab = useQueryChoice('tab', TAB_NAMES)
</script>

<template>
  <UiScreen
    title="Settings"
    subtitle="A house rule takes effect everywhere at once, and never rewrites history."
  >
    <UiTabs v-model="tab" label="Kinds of settings" :tabs="TAB_NAMES"><component :is="TABS[tab]" /></UiTabs>
  </UiScreen>
</template>
