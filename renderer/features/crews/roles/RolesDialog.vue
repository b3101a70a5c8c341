<script setup lang="ts">
import { shallowReactive } from 'vue'
import { confirmRoles } from '@shared/crews/commands/roles'
import { type CrewInTree, crewTree, subCrewsOf } from '@shared/crews/family'
import type { CrewRole } from '@shared/crews/kinds'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import RoleChoice from './RoleChoice.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Crew' },
  { key: 'role', label: 'Role', width: 20 },
]

const { state, dispatch } = useCampaign()
const rows = crewTree(state).filter(({ crew }) => crew.roleAssumed)
const chosen = shallowReactive(new Map<string, CrewRole>())
const roleOf = (crew: Crew): CrewRole => chosen.get(crew.id) ?? crew.role

/** Sub-crews follow their parent until they are given a role of their own. */
function choose({ crew }: CrewInTree, role: CrewRole): void {
  const followers = subCrewsOf(state, crew).filter((each) => roleOf(each) === roleOf(crew))
  for (const { id } of [crew, ...followers]) chosen.set(id, role)
}

const confirm = (): Promise<void> =>
  dispatch(confirmRoles, { roles: rows.map(({ crew }) => ({ crewId: crew.id, role: roleOf(crew) })) })
</script>

<template>
  <UiDialog title="Which crews are the players’?" width="42rem" action-label="Set roles" :action="confirm">
    <p class="muted">
      The Party leads every list. Opposition keeps its fund and its history, but is no longer billed and
      raises no alert. You can change a role later, under a crew’s Details.
    </p>
    <UiTable
      label="Crews"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.crew.id"
      style="--table-height: 48vh"
    >
      <template #name="{ row }">
        <span :style="{ paddingLeft: `${Math.min(row.depth, 4) * 16}px` }">{{ row.crew.name }}</span>
      </template>
      <template #role="{ row }">
        <RoleChoice
          :model-value="roleOf(row.crew)"
          :label="`Role of ${row.crew.name}`"
          @update:model-value="choose(row, $event)"
        />
      </template>
    </UiTable>
  </UiDialog>
</template>
