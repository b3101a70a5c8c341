<script setup lang="ts">
import { ArrowLeftRight, HandCoins } from '@lucide/vue'
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { activeCrews } from '@shared/crews/family'
import { fundHolder } from '@shared/money/funds'
import { rosterOf } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import SharesDialog from './SharesDialog.vue'
import TransferDialog from './TransferDialog.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()

const others = computed(() => {
  const holder = fundHolder(campaign.state, crew)
  return activeCrews(campaign.state).filter((each) => each.ownFund && each !== holder)
})

const transfer = (): unknown => openDialog(TransferDialog, { crew, others: others.value })
const share = (): unknown => openDialog(SharesDialog, { crew })
</script>

<template>
  <UiButton :icon="ArrowLeftRight" :why="others.length === 0 && 'No other crew has a fund.'" @click="transfer"
    >Transfer</UiButton
  >
  <UiButton
    :icon="HandCoins"
    :why="rosterOf(campaign.state, crew).length === 0 && 'Nobody is on the roster.'"
    @click="share"
    >Pay shares</UiButton
  >
</template>
