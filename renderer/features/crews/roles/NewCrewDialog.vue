<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { createCrew } from '@shared/crews/commands/crews'
import { activeCrews } from '@shared/crews/family'
import type { CrewRole } from '@shared/crews/kinds'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import RoleChoice from './RoleChoice.vue'
import { ROLE_HINTS } from './roleHints'

const { parentId } = defineProps<{ parentId: Id | null }>()
const { state, dispatch } = useCampaign()

const hasParty = activeCrews(state).some((crew) => crew.role === 'party')
const name = shallowRef('')
const role = shallowRef<CrewRole>(state.crews.get(parentId ?? '')?.role ?? (hasParty ? 'allied' : 'party'))

const create = (): Promise<Id> => dispatch(createCrew, { name: name.value, parentId, role: role.value })
</script>

<template>
  <UiDialog :title="parentId ? 'New sub-crew' : 'New crew'" action-label="Create crew" :action="create">
    <UiField v-model="name" label="Name" />
    <div class="stack tight">
      <RoleChoice v-model="role" label="Role" />
      <p class="small muted">{{ ROLE_HINTS[role] }}</p>
    </div>
  </UiDialog>
</template>
