<script setup lang="ts">
import { shallowRef } from 'vue'
import { awardXp } from '@shared/experience/commands/experience'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const points = shallowRef(1)
const note = shallowRef('')
const shared = shallowRef(false)
</script>

<template>
  <UiDialog
    :title="`Award XP to ${crew.name}`"
    :action="() => campaign.dispatch(awardXp, { crewId: crew.id, points, note, shared })"
    action-label="Award"
  >
    <UiField v-model="points" label="XP" :codec="integer" hint="A negative number takes XP back." />
    <UiField v-model="note" label="What for" />
    <UiCheck v-model="shared" label="Share with players" />
  </UiDialog>
</template>
