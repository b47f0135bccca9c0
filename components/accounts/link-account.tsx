"use client";
import { AtSign, AudioLines, CalendarDays, type LucideIcon, Mail, Phone, Plug } from "lucide-react";
import { useState } from "react";
import { Button, SendStatus, Sheet, useSend } from "@/components/ui";
import { onDemand } from "@/components/ui/on-demand";
import type { Account } from "@/lib/features/accounts/list-accounts";
import type { ProviderView } from "@/lib/features/accounts/list-providers";
import type { Typed } from "@/lib/features/accounts/read-typed";
import { SignInButton } from "./sign-in-button";
import { useProviders } from "./use-providers";

const MailboxForm = onDemand(async () => (await import("./mailbox-form")).MailboxForm);
const OpenAiSignup = onDemand(async () => (await import("@/components/phone/openai-signup")).OpenAiSignup);
const TwilioSignup = onDemand(async () => (await import("@/components/phone/twilio-signup")).TwilioSignup);
const TypedAccountForm = onDemand(async () => (await import("./typed-account-form")).TypedAccountForm);

interface LinkAccountProps {
  /** Offers the providers that can carry it. Left out, it offers them all. */
  channel?: string;
  /** Offers only to mend this account, from its filled form. */
  mend?: Pick<Account, "id" | "provider">;
  /** Not called after a sign-in elsewhere, which takes the person away and brings them back to this page. */
  onLinked(account: Account): void;
}

const ICONS: Record<string, LucideIcon> = {
  email: Mail,
  text: Phone,
  voice: AudioLines,
  calendar: CalendarDays,
  post: AtSign,
};

export function LinkAccount({ channel, mend, onLinked }: LinkAccountProps) {
  const [opened, setOpened] = useState<ProviderView | null>(null);
  const [typed, setTyped] = useState<Typed>();
  const tap = useSend();
  const [kind, server] = channel?.split(":") ?? [];
  const providers = useProviders().filter(({ available }) => available);
  const offered = providers.filter(
    ({ name, channels }) => (!kind || channels.includes(kind)) && (!mend || mend.provider === name),
  );

  async function open(provider: ProviderView) {
    if (mend) {
      const filled = await tap.send<{ typed: Typed }>(`/accounts/${mend.id}/form`, undefined, {
        method: "GET",
        refresh: false,
      });
      if (!filled) return;
      setTyped(filled.typed);
    }
    setOpened(provider);
  }

  function linked(account: Account) {
    setOpened(null);
    onLinked(account);
  }

  const form = opened?.form && {
    provider: opened.name,
    fields: opened.form,
    known: typed ?? { name: server },
    onLinked: linked,
  };

  return (
    <div className="flex flex-col gap-2">
      {offered.map((one) => {
        const { name, channels, sign_in } = one;
        const button = mend ? "Reconnect" : one.button;
        const variant = mend ? "primary" : undefined;
        const Icon = ICONS[channels[0] ?? ""] ?? Plug;
        return sign_in && !one.form ? (
          <SignInButton key={name} small variant={variant} at={sign_in}>
            <Icon /> {button}
          </SignInButton>
        ) : (
          <Button key={name} small wide variant={variant} busy={tap.busy} onClick={() => open(one)}>
            <Icon /> {button}
          </Button>
        );
      })}
      <SendStatus of={tap} />
      <Sheet title={opened?.title ?? ""} open={opened !== null} onClose={() => setOpened(null)}>
        {opened?.name === "twilio" && <TwilioSignup onLinked={linked} />}
        {opened?.name === "openai" && <OpenAiSignup onLinked={linked} />}
        {form &&
          (form.provider === "smtp" ? <MailboxForm {...form} providers={providers} /> : <TypedAccountForm {...form} />)}
      </Sheet>
    </div>
  );
}
