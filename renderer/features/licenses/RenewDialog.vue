<script setup lang="ts">
import { shallowReactive } from 'vue'
import { renewLicense } from '@shared/gear/commands/licenses'
import type { License } from '@shared/gear/schema'
import { dueAfter } from '@shared/gear/licenses'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import FundCheck from './public/FundCheck.vue'

const { license } = defineProps<{ license: License }>()
const campaign = useCampaign()
const payment = shallowReactive({ payNow: true, overdraw: false })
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
      <UiCheck
        v-model="payment.payNow"
        :label="`Pay the fee of ${campaign.words.money(license.feeCents)} now`"
      />
      <FundCheck
        v-if="payment.payNow && license.payerId"
        v-model="payment.overdraw"
        :crew-id="license.payerId"
        :cents="license.feeCents"
      />
    </template>
  </UiDialog>
</template>
