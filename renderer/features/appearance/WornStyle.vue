<script setup lang="ts">
import { Dices, Wrench } from '@lucide/vue'
import { computed } from 'vue'
import { startSession } from '@shared/campaign/commands/campaign'
import { endLook, restoreGizmo, resumeStyle } from '@shared/appearance/commands/appearance'
import type { Crew } from '@shared/crews/schema'
import { appearanceOf, gizmoOf, mustPitch } from '@shared/appearance/appearance'
import { appearanceText } from '@shared/appearance/text'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { impressionDialog } from './public/impression'
import GizmoDialog from './GizmoDialog.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { temporaryLook } from './public/actions'

const { crew } = defineProps<{ crew: Crew; offerRoll: boolean }>()
const emit = defineEmits<{ answered: [] }>()
const campaign = useCampaign()

const input = computed(() => ({ crewId: crew.id }))
const look = computed(() => appearanceOf(campaign.state, crew))
/** What the crew keeps up underneath any temporary look. */
const kept = computed(() => appearanceOf(campaign.state, { ...crew, temporaryStyleId: null }))
const gizmo = computed(() => gizmoOf(campaign.state, crew))

const useGizmo = (): Promise<unknown> => openDialog(GizmoDialog, input.value)

async function rollMemetics(): Promise<void> {
  emit('answered')
  await impressionDialog(crew, 'memetics')
}
</script>

<template>
  <UiCard :title="`Looks ${look.worn.name}`" :subtitle="look.worn.effect">
    <template #actions>
      <UiButton v-if="mustPitch(look.worn)" :icon="Dices" @click="impressionDialog(crew, 'pitch')">
        Pitch for work
      </UiButton>
      <UiButton :icon="Dices" :kind="offerRoll ? 'primary' : 'plain'" @click="rollMemetics"
        >Memetics roll</UiButton
      >
      <ActionButton :action="temporaryLook(crew)" />
    </template>
    <div v-if="look.why === 'temporary'" class="callout accent row">
      <p class="grow">{{ appearanceText(look) }} Underneath, the crew is {{ kept.worn.name }}.</p>
      <UiButton @click="campaign.act(endLook, input)">End the look</UiButton>
    </div>
    <div v-if="kept.why === 'lapsed'" class="callout bad row">
      <p class="grow">{{ appearanceText(kept) }}</p>
      <UiButton @click="campaign.act(resumeStyle, input)">Resume {{ kept.chosen?.name }}</UiButton>
    </div>
    <p v-else-if="kept.why === 'servantsMissing'" class="callout warn">
      {{ appearanceText(kept) }} Mark servants in the
      <RouterLink :to="`/crews/${crew.id}?tab=Roster`">roster</RouterLink>.
    </p>
    <p v-else role="status">
      <strong v-if="kept.cents > 0">{{ campaign.words.money(kept.cents) }} a month.</strong>
      {{ appearanceText(kept) }}
      <span v-if="offerRoll" class="accent">A Memetics roll can help the new look land.</span>
    </p>
    <div v-if="gizmo" class="row">
      <span :class="['badge', gizmo === 'ready' ? 'good' : 'warn']">
        <Wrench /> {{ gizmo === 'ready' ? 'Gizmo ready' : 'Gizmo used until the next game session' }}
      </span>
      <UiButton v-if="gizmo === 'ready'" @click="useGizmo">Produce a gizmo</UiButton>
      <template v-else>
        <UiButton @click="campaign.act(startSession, null)">Start a new session</UiButton>
        <UiButton kind="quiet" @click="campaign.act(restoreGizmo, input)">Give it back</UiButton>
      </template>
    </div>
  </UiCard>
</template>
