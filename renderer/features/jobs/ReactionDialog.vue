<script setup lang="ts">
import { shallowReactive } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { rollReaction } from '@shared/jobs/commands/haggling'
import { reputationTerm } from '@shared/jobs/reactions'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { factionOptions } from '../reputation/public/factionOptions'
import ReactionRoll from './ReactionRoll.vue'

const { crewId, factionId = null } = defineProps<{ crewId?: string; factionId?: string | null }>()
const campaign = useCampaign()
const crews = namedOptions(activeCrews(campaign.state))
const parties = shallowReactive({ crewId: crewId ?? crews[0]?.value ?? '', factionId })
</script>

<template>
  <ReactionRoll
    title="Reaction roll"
    :terms="[reputationTerm(campaign.state, parties.crewId, parties.factionId)]"
    :react="(rolling) => campaign.dispatch(rollReaction, { ...parties, ...rolling })"
  >
    <div class="columns" style="--min: 11rem">
      <UiSelect
        v-model="parties.factionId"
        label="Who reacts"
        :options="factionOptions(factionId, 'A stranger')"
      />
      <UiSelect v-model="parties.crewId" label="To" :options="crews" />
    </div>
  </ReactionRoll>
</template>
