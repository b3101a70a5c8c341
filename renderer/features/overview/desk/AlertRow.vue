<script setup lang="ts">
import {
  AlarmClock,
  HeartPulse,
  IdCard,
  Landmark,
  ReceiptText,
  ShieldAlert,
  Shirt,
  Wallet,
} from '@lucide/vue'
import { type Component, computed } from 'vue'
import type { Alert, AlertKind } from '@shared/alerts/alerts'
import { alertText } from '@shared/alerts/text'
import { useCampaign } from '@renderer/stores/campaign'

const { alert } = defineProps<{ alert: Alert }>()
const campaign = useCampaign()

/** Where each alert is put right. `$` stands for the crew, and `@` for what the alert is about. */
const FIXES: Record<AlertKind, [icon: Component, tone: string, action: string, path: string]> = {
  missedPayment: [Landmark, 'bad', 'Repay', 'ledger/$?tab=Debts&debt=@'],
  overpaid: [Landmark, 'accent', 'Get a refund', 'ledger/$?tab=Debts&debt=@'],
  overdrawn: [Wallet, 'bad', 'Add money', 'ledger/$'],
  arrears: [ReceiptText, 'bad', 'Settle', 'ledger/$?tab=Recurring'],
  jobOverdue: [AlarmClock, 'bad', 'Open job', 'jobs/@'],
  illegalGear: [ShieldAlert, 'bad', 'Find an owner', 'crews/$?tab=Gear'],
  wounded: [HeartPulse, 'warn', 'Recover', 'crews/$'],
  brokenUp: [HeartPulse, 'bad', 'Re-form', 'crews/$'],
  fleeing: [HeartPulse, 'bad', 'Re-form', 'crews/$'],
  membersDown: [HeartPulse, 'warn', 'Recover', 'crews/$'],
  membersHurt: [HeartPulse, 'accent', 'Recover', 'crews/$'],
  stressed: [HeartPulse, 'accent', 'Rest', 'crews/$'],
  tired: [HeartPulse, 'accent', 'Rest', 'crews/$'],
  shortfall: [Wallet, 'warn', 'Adjust upkeep', 'upkeep/$'],
  licenseLapsing: [IdCard, 'warn', 'Adjust upkeep', 'upkeep/$'],
  styleLapsing: [Shirt, 'warn', 'Adjust upkeep', 'upkeep/$'],
  servantsMissing: [Shirt, 'warn', 'Review style', 'crews/$?tab=Appearance'],
  licenseLapsed: [IdCard, 'accent', 'Renew', 'licenses/$'],
  styleLapsed: [Shirt, 'accent', 'Resume', 'crews/$?tab=Appearance'],
}

const fix = computed(() => {
  const [icon, tone, action, path] = FIXES[alert.kind]
  // A later month's upkeep has no preview to adjust yet.
  const ahead = (alert.month ?? -Infinity) > campaign.state.campaign.month
  const href = `#/${(ahead ? 'ledger/$?tab=Forecast' : path).replace('$', alert.crewId).replace('@', alert.subjectIds[0] ?? '')}`
  return { icon, tone, action: ahead ? 'See forecast' : action, href }
})
</script>

<template>
  <a class="alert row nowrap" :href="fix.href" :data-tip="alertText(alert, campaign.words)">
    <span :class="['icon-plate', fix.tone]"><component :is="fix.icon" /></span>
    <span class="grow text">
      <span class="what truncate">{{ alertText(alert, campaign.words) }}</span>
      <span class="row nowrap small">
        <span class="grow truncate muted">{{ campaign.words.name(alert.crewId) }}</span>
        <span class="accent">{{ fix.action }}</span>
      </span>
    </span>
  </a>
</template>

<style scoped>
.alert {
  gap: 10px;
  padding: 0 12px 0 14px;
  color: inherit;
  line-height: 1.3;
  text-decoration: none;
  outline-offset: -2px;

  &:hover {
    background: var(--sunken);
  }
}

.text {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.what {
  font-weight: 600;
}
</style>
