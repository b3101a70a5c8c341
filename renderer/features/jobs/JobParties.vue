<script setup lang="ts">
import { UserPlus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { crewTree } from '@shared/crews/family'
import type { JobEdit } from '@shared/jobs/commands/jobs'
import { clientOf, crewsOn, type JobFields, targetOf } from '@shared/jobs/jobs'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, withNone } from '@renderer/ui/options'
import { openMenu } from '@renderer/ui/overlays'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { factionOptions } from '../reputation/public/factionOptions'

/** Who does a job, for whom and against whom. */
const { job, save } = defineProps<{ job: JobFields; save: (fields: JobEdit) => Promise<unknown> }>()
const campaign = useCampaign()

const crews = computed(() =>
  crewTree(campaign.state)
    .map(({ crew }) => crew)
    .filter(({ id, archived }) => !archived || id === job.crewId || id === job.targetCrewId),
)
const others = computed(() => crews.value.filter(({ id }) => !crewsOn(job).includes(id)))
const partners = computed(() => others.value.filter(({ id }) => id !== job.targetCrewId))
const clients = computed(() => [
  ...factionOptions(job.clientId, 'Nobody'),
  ...byName(campaign.state.npcs.values()).map(({ id, name, occupation }) => ({
    value: id,
    label: `${name} (${occupation || 'person'})`,
  })),
])
const targets = computed(() => [
  ...factionOptions(job.targetId, 'Nobody'),
  ...others.value.map(({ id, name }) => ({ value: id, label: `${name} (crew)` })),
])

const isFaction = (id: Id | null): boolean => campaign.state.factions.has(id ?? '')
const setClient = (id: Id | null): Promise<unknown> =>
  save(isFaction(id) ? { clientId: id, clientPersonId: null } : { clientId: null, clientPersonId: id })
const setTarget = (id: Id | null): Promise<unknown> =>
  save(isFaction(id) ? { targetId: id, targetCrewId: null } : { targetId: null, targetCrewId: id })

const addPartner = (event: Event): Promise<void> =>
  openMenu(
    event,
    partners.value.map(({ id, name }) => ({
      label: name,
      run: () => save({ partnerIds: [...job.partnerIds, id] }),
    })),
  )
const dropPartner = (id: Id): Promise<unknown> =>
  save({ partnerIds: job.partnerIds.filter((each) => each !== id) }).catch(reportError)
</script>

<template>
  <div class="row nowrap tight lead">
    <UiSelect
      class="grow"
      :model-value="job.crewId"
      label="Crew"
      :options="withNone('No crew yet', namedOptions(crews))"
      :save="(crewId) => save({ crewId })"
    />
    <UiButton
      v-if="job.crewId && partners.length > 0"
      :icon="UserPlus"
      label="Add a partner"
      @click="addPartner"
    />
  </div>
  <ul v-if="job.partnerIds.length > 0" class="row tight plain" aria-label="Partners">
    <li v-for="id in job.partnerIds" :key="id" class="badge">
      <span class="truncate">With {{ campaign.words.name(id) }}</span>
      <UiButton
        class="drop"
        kind="quiet"
        :icon="X"
        :label="`Take ${campaign.words.name(id)} off the job`"
        @click="dropPartner(id)"
      />
    </li>
  </ul>
  <div class="columns" style="--min: 12rem">
    <UiSelect :model-value="clientOf(job)" label="Client" :options="clients" :save="setClient" />
    <UiSelect :model-value="targetOf(job)" label="Target" :options="targets" :save="setTarget" />
  </div>
</template>

<style scoped>
.lead {
  align-items: end;
}

.drop {
  --control: 24px;
  margin: -2px -6px -2px 0;
}
</style>
