<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import type { License } from '@shared/gear/schema'
import { licensesOf } from '@shared/gear/licenses'
import { rosterOf } from '@shared/crews/roster'
import { feeText } from '@shared/gear/text'
import { AnyEmblem } from '@renderer/features/emblems/public/emblems'
import NameWithEmblem from '@renderer/features/emblems/public/NameWithEmblem.vue'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import HeldBack from '@renderer/ui/HeldBack.vue'
import { openMenu } from '@renderer/ui/overlays'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { useColumns } from '@renderer/ui/useColumns'
import { newLicense } from './public/actions'
import { licenseMenu, renewOrRevoke } from './itemActions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'License' },
  { key: 'holder', label: 'Holder' },
  { key: 'lc', label: 'Class', width: 4 },
  { key: 'issuer', label: 'Issuer' },
  { key: 'fee', label: 'Fee', width: 12.5, numeric: true },
  { key: 'status', label: 'Status', width: 10.5 },
  { key: 'menu', label: 'Actions', width: 3.4, hideLabel: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const columns = useColumns(COLUMNS, ['issuer'])
const rows = computed(() => licensesOf(campaign.state, crew))
const serving = computed(() => new Set(rosterOf(campaign.state, crew).map(({ id }) => id)))

const dueWord = ({ renews }: License): string => (renews ? 'Due' : 'Expires')
</script>

<template>
  <UiCard title="Licenses">
    <template #actions>
      <ActionButton :action="newLicense(crew)" />
    </template>
    <UiTable v-if="rows.length > 0" label="Licenses" :rows :columns :row-key="(row) => row.id">
      <template #name="{ row }"
        ><div class="row nowrap tight">
          <span class="truncate">{{ row.name }}</span><HeldBack
            :text="row.name"
            :owner-id="row.id"
            compact
          /></div
      ></template>
      <template #holder="{ row }">
        <div class="row nowrap tight">
          <AnyEmblem :id="row.holderId" /><span class="truncate">{{
            campaign.words.name(row.holderId)
          }}</span>
          <span v-if="!serving.has(row.holderId)" class="badge warn" data-tip="Not on this crew’s roster"
            >Absent</span
          >
        </div>
      </template>
      <template #lc="{ row }">LC {{ row.lc }}</template>
      <template #issuer="{ row }">
        <NameWithEmblem :id="row.issuerId" />
      </template>
      <template #fee="{ row }">
        <div
          class="truncate"
          :data-tip="row.payerId ? `Paid by ${campaign.words.name(row.payerId)}` : undefined"
        >
          {{ feeText(row, campaign.words) }}
        </div>
      </template>
      <template #status="{ row }">
        <div v-if="row.lapsed" class="row nowrap">
          <span class="badge bad">Lapsed</span>
          <UiButton kind="quiet" @click="renewOrRevoke(crew, row).run()">Renew</UiButton>
        </div>
        <span v-else-if="row.dueMonth === null" class="badge good">Never expires</span>
        <span v-else-if="row.dueMonth <= campaign.state.campaign.month" class="badge warn"
          >{{ dueWord(row) }} this month</span
        >
        <span v-else class="badge good">
          <span class="truncate">{{ dueWord(row) }} {{ campaign.words.month(row.dueMonth) }}</span>
        </span>
      </template>
      <template #menu="{ row }">
        <UiButton
          kind="quiet"
          :icon="Ellipsis"
          :label="`More for ${row.name}`"
          @click="openMenu($event, licenseMenu(crew, row))"
        />
      </template>
    </UiTable>
    <p v-else class="muted">
      No licenses yet. A license gives its holder a lower class for as long as it is valid.
    </p>
  </UiCard>
</template>
