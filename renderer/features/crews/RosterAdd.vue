<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { addMember } from '@shared/crews/commands/members'
import { parseNameAndCount } from '@shared/formats/headcount'
import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import { useCampaign } from '@renderer/stores/campaign'
import { onRouteAction } from '@renderer/ui/routeAction'
import { openDialog } from '@renderer/ui/overlays'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import EnlistDialog from './EnlistDialog.vue'

const { crew } = defineProps<{ crew: Crew }>()
const emit = defineEmits<{ added: [id: Id] }>()
const campaign = useCampaign()

async function add(text: string): Promise<void> {
  emit('added', await campaign.dispatch(addMember, { crewId: crew.id, fields: parseNameAndCount(text) }))
}

const enlist = (): Promise<unknown> => openDialog(EnlistDialog, { crewId: crew.id })

onRouteAction('member', () => document.querySelector<HTMLElement>('#new-member input')?.focus())
</script>

<template>
  <UiAdd
    id="new-member"
    :owner="crew.id"
    label="New member"
    placeholder="Name, or “Guards ×12”"
    action="Add member"
    :add
  >
    <UiButton kind="quiet" :icon="UserPlus" @click="enlist">{{
      crew.parentId ? 'Pick from the parent crew' : 'From another crew'
    }}</UiButton>
  </UiAdd>
</template>
