<script setup lang="ts">
import { shallowReactive } from 'vue'
import { renewLicense } from '@shared/gear/commands/licenses'
import type { License } from '@shared/gear/schema'
import { dueAfter } from '@shared/gear/licenses'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import PayerSelect from './public/PayerSelect.vue'
import FundCheck from './public/FundCheck.vue'

const { license, crewId } = defineProps<{ license: License; crewId: string }>()
const campaign = useCampaign()
const formerPayer = campaign.state.crews.get(license.payerId ?? '')
const payerId = formerPayer && !formerPayer.archived ? formerPayer.id : crewId
const payment = shallowReactive({ payerId, payNow: true, overdraw: false })
const due = dueAfter(campaign.state.campaign.month, license.termMonths)
</script>

<template>
  <UiDialog
    :title="`Renew ${license.name}`"
    action-label="Renew"
    :action="() => campaign.dispatch(renewLicense, { licenseId: license.id, ...payment })"
  >
    <p>
      {{ campaign.words.name(license.holderId) }} holds LC {{ license.lc }} again,
      {{ due === null ? 'for good' : `until ${campaign.words.month(due)} closes` }}.
    </p>
    <template v-if="license.feeCents > 0">
      <PayerSelect v-model="payment.payerId" />
      <UiCheck
        v-model="payment.payNow"
        :label="`Pay the fee of ${campaign.words.money(license.feeCents)} now`"
      />
      <FundCheck
        v-if="payment.payNow"
        v-model="payment.overdraw"
        :crew-id="payment.payerId"
        :cents="license.feeCents"
      />
    </template>
  </UiDialog>
</template>
