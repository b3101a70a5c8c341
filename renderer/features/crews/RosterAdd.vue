<script setup lang="ts">
import { addMember } from '@shared/crews/commands/members'
import { parseNameAndCount } from '@shared/formats/headcount'
import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import { useCampaign } from '@renderer/stores/campaign'
import { onRouteAction } from '@renderer/ui/routeAction'
import UiAdd from '@renderer/ui/UiAdd.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { enlist } from './public/actions'

const { crew } = defineProps<{ crew: Crew }>()
const emit = defineEmits<{ added: [id: Id] }>()
const campaign = useCampaign()

async function add(text: string): Promise<void> {
  emit('added', await campaign.dispatch(addMember, { crewId: crew.id, fields: parseNameAndCount(text) }))
}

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
    <ActionButton kind="quiet" :action="enlist(crew)" />
  </UiAdd>
</template>
