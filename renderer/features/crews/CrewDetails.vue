<script setup lang="ts">
import { computed } from 'vue'
import { type CrewEdit, editCrew, moveCrew, setOwnFund } from '@shared/crews/commands/crews'
import { setKeepsBooks, setRole } from '@shared/crews/commands/roles'
import { ROLE_LABELS } from '@shared/crews/text/labels'
import type { Crew } from '@shared/crews/schema'
import { crewTree, subCrewsOf } from '@shared/crews/family'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { setCrewFaction } from '@shared/standing/commands/factions'
import { factionOptions } from '@renderer/features/reputation/public/factionOptions'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, optionsFrom, withNone } from '@renderer/ui/options'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import { newCrew } from './public/newCrew'
import { ROLE_HINTS } from './roles/roleHints'

const ROLES = optionsFrom(ROLE_LABELS)

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()

const below = computed(() => subCrewsOf(campaign.state, crew))
const parents = computed(() => {
  const family = new Set([crew, ...below.value])
  const others = crewTree(campaign.state)
    .map((each) => each.crew)
    .filter((each) => !family.has(each))
  return withNone('No other crew', namedOptions(others))
})

const edit = (fields: CrewEdit): Promise<void> => campaign.dispatch(editCrew, { crewId: crew.id, fields })
</script>

<template>
  <div class="columns" style="--min: 17rem">
    <UiCard title="Organization">
      <template #actions><UiButton @click="newCrew(crew.id)">New sub-crew</UiButton></template>
      <div class="stack tight">
        <UiSelect
          :model-value="crew.role"
          label="Role"
          :options="ROLES"
          :save="(role) => campaign.dispatch(setRole, { crewId: crew.id, role })"
        />
        <p class="small muted">{{ ROLE_HINTS[crew.role] }}</p>
      </div>
      <UiCheck
        v-if="crew.role === 'opposition'"
        :model-value="crew.keepsBooks"
        label="Keeps books"
        :save="(keepsBooks) => campaign.dispatch(setKeepsBooks, { crewId: crew.id, keepsBooks })"
      />
      <UiSelect
        :model-value="crew.parentId"
        label="Part of"
        :options="parents"
        :save="(parentId) => campaign.dispatch(moveCrew, { crewId: crew.id, parentId })"
      />
      <UiCheck
        v-if="crew.parentId"
        :model-value="crew.ownFund"
        label="Keeps its own fund"
        data-tip="Without one it draws on its parent’s, which takes over any balance."
        :save="(ownFund) => campaign.dispatch(setOwnFund, { crewId: crew.id, ownFund })"
      />
      <UiSelect
        v-if="campaign.state.factions.size > 0"
        :model-value="crew.factionId ?? null"
        label="Belongs to"
        :options="factionOptions(null)"
        :save="(factionId) => campaign.dispatch(setCrewFaction, { crewId: crew.id, factionId })"
      />
      <ul v-if="below.length" class="plain" aria-label="Sub-crews">
        <li v-for="each in below" :key="each.id" class="truncate">
          <a :href="`#/crews/${each.id}`">{{ each.name }}</a>
        </li>
      </ul>
    </UiCard>
    <UiCard title="In play">
      <UiCheck
        :model-value="crew.fearless"
        label="Fearless: no Fright Check at half HP"
        :save="(fearless) => edit({ fearless })"
      />
      <UiCheck
        :model-value="crew.adHoc"
        label="An ad-hoc gathering, such as a mob"
        :save="(adHoc) => edit({ adHoc })"
      />
      <UiField
        v-if="crew.adHoc"
        :model-value="crew.motivator"
        label="Motivator"
        hint="It acts as a crew only while it has one."
        :save="(motivator) => edit({ motivator })"
      />
    </UiCard>
    <UiCard title="Secrets">
      <VisibilityFields :record="crew" :save="edit" />
      <GmNotes :model-value="crew.notes" :save="(notes) => edit({ notes })" />
      <RecordBacklinks :id="crew.id" />
    </UiCard>
  </div>
</template>
