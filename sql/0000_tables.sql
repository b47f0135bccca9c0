CREATE TABLE "accounts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"person_id" uuid NOT NULL,
	"provider" text NOT NULL,
	"identity" text NOT NULL,
	"label" text NOT NULL,
	"secrets" text NOT NULL,
	"channels" text[] NOT NULL,
	"sees_replies" boolean NOT NULL,
	"caveat" text,
	"tools" json,
	"broken" text,
	"linked_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "agents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"handle" text NOT NULL,
	"token_hash" text NOT NULL,
	"model" text,
	"operator_label" text,
	"owner_id" uuid,
	"suspended_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "agents_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "bench_state" (
	"only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"clock_offset_ms" bigint DEFAULT 0 NOT NULL,
	"sending_paused" boolean DEFAULT false NOT NULL,
	"rules_hash" text,
	"restoring" boolean DEFAULT false NOT NULL,
	CONSTRAINT "bench_state_one_row" CHECK ("bench_state"."only_row")
);
--> statement-breakpoint
CREATE TABLE "rate_windows" (
	"key_hash" text PRIMARY KEY NOT NULL,
	"taken" integer NOT NULL,
	"ends_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "results" (
	"deal_id" uuid PRIMARY KEY NOT NULL,
	"agent_id" uuid NOT NULL,
	"resolved_at" timestamp with time zone NOT NULL,
	"likeness" text NOT NULL,
	"score" integer,
	"frozen_odds" double precision NOT NULL,
	"receipt" json NOT NULL,
	"position" bigint,
	CONSTRAINT "results_score" CHECK ("results"."score" in (0, 1))
);
--> statement-breakpoint
CREATE TABLE "contacts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"person_id" uuid NOT NULL,
	"name" text NOT NULL,
	"emails" text[] NOT NULL,
	"phones" text[] NOT NULL,
	"plain_name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "act_words" (
	"deal_id" uuid NOT NULL,
	"hash" text NOT NULL,
	"words" json NOT NULL,
	CONSTRAINT "act_words_deal_id_hash_pk" PRIMARY KEY("deal_id","hash")
);
--> statement-breakpoint
CREATE TABLE "acts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"step_number" integer NOT NULL,
	"position" integer NOT NULL,
	"item" text NOT NULL,
	"tool" text NOT NULL,
	"channel" text,
	"state" text NOT NULL,
	"failure_kind" text,
	"account" text,
	"approved_at" timestamp with time zone,
	"capped_until" timestamp with time zone,
	"attempted_at" timestamp with time zone,
	"addresses" text[],
	"message_id" text,
	"provider_ref" text,
	"facts" json NOT NULL,
	CONSTRAINT "acts_state" CHECK ("acts"."state" in ('held', 'approved', 'sending', 'awaiting', 'done', 'failed', 'sent_back', 'denied', 'replaced', 'withdrawn')),
	CONSTRAINT "acts_leave_only_approved" CHECK ("acts"."approved_at" is not null or not "acts"."state" in ('approved', 'sending', 'awaiting', 'done'))
);
--> statement-breakpoint
CREATE TABLE "deal_steps" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"kind" text NOT NULL,
	"status" text NOT NULL,
	"repeats" jsonb,
	"only_if" jsonb,
	"facts" json NOT NULL,
	CONSTRAINT "deal_steps_status" CHECK ("deal_steps"."status" in ('upcoming', 'open', 'running', 'closed'))
);
--> statement-breakpoint
CREATE TABLE "deals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"want_id" uuid NOT NULL,
	"proposal_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"agent_id" uuid NOT NULL,
	"signed_at" timestamp with time zone NOT NULL,
	"resolution" text,
	"ended_at" timestamp with time zone,
	"facts" json NOT NULL,
	"revision" uuid NOT NULL,
	"salt" text NOT NULL,
	"last_seq" integer DEFAULT 0 NOT NULL,
	"last_hash" text,
	"whose_turn" text,
	"why" text DEFAULT '' NOT NULL,
	"turn_since" timestamp with time zone NOT NULL,
	"agent_has_move" boolean DEFAULT false NOT NULL,
	"in_play" boolean DEFAULT true NOT NULL,
	"wake_at" timestamp with time zone,
	"wake_failures" integer DEFAULT 0 NOT NULL,
	"wake_error" text,
	CONSTRAINT "deals_proposal_id_unique" UNIQUE("proposal_id"),
	CONSTRAINT "deals_resolution" CHECK ("deals"."resolution" in ('delivered', 'failed', 'walked', 'ended', 'lapsed', 'withdrawn')),
	CONSTRAINT "deals_turn" CHECK ("deals"."whose_turn" in ('person', 'agent', 'outside')),
	CONSTRAINT "deals_live_has_turn" CHECK (("deals"."resolution" is null) = ("deals"."whose_turn" is not null))
);
--> statement-breakpoint
CREATE TABLE "outcomes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"step_number" integer NOT NULL,
	"note" text NOT NULL,
	"document" json,
	"file_ids" uuid[] NOT NULL,
	"filed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "replies" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"facts" json NOT NULL,
	"text" text DEFAULT '' NOT NULL,
	"quoted" text
);
--> statement-breakpoint
CREATE TABLE "step_messages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"step_number" integer NOT NULL,
	"author" text NOT NULL,
	"text" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "drafts" (
	"proposal_id" uuid PRIMARY KEY NOT NULL,
	"form" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "feed" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "feed_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"agent_id" uuid,
	"type" text NOT NULL,
	"target_id" uuid NOT NULL,
	"deal_id" uuid,
	"at" timestamp with time zone NOT NULL,
	"data" jsonb NOT NULL,
	"position" bigint
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"deal_id" uuid NOT NULL,
	"author" text NOT NULL,
	"name" text NOT NULL,
	"type" text NOT NULL,
	"size" integer NOT NULL,
	"sha256" text NOT NULL,
	"content" "bytea" NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "idempotency_keys" (
	"caller_id" uuid NOT NULL,
	"key" text NOT NULL,
	"request_hash" text NOT NULL,
	"about_id" uuid,
	"reply" text,
	"claimed_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "idempotency_keys_caller_id_key_pk" PRIMARY KEY("caller_id","key")
);
--> statement-breakpoint
CREATE TABLE "local_mail" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigserial NOT NULL,
	"sender" text NOT NULL,
	"recipients" text[] NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"files" text[] NOT NULL,
	"reply_to" text,
	"thread" text[] NOT NULL,
	"answers" text[] DEFAULT '{}' NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "local_mail_position_unique" UNIQUE("position")
);
--> statement-breakpoint
CREATE TABLE "mail_seen" (
	"id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mailbox_polls" (
	"account" text PRIMARY KEY NOT NULL,
	"cursor" json,
	"due_at" timestamp with time zone NOT NULL,
	"leased_until" timestamp with time zone,
	"failing_since" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "booked_minutes" (
	"person_id" uuid NOT NULL,
	"minute" bigint NOT NULL,
	"act_id" uuid NOT NULL,
	CONSTRAINT "booked_minutes_person_id_minute_pk" PRIMARY KEY("person_id","minute")
);
--> statement-breakpoint
CREATE TABLE "booking_letters" (
	"act_id" uuid NOT NULL,
	"side" text NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp with time zone,
	CONSTRAINT "booking_letters_act_id_side_pk" PRIMARY KEY("act_id","side"),
	CONSTRAINT "booking_letters_state" CHECK ("booking_letters"."state" in ('waiting', 'sending', 'sent', 'not_sent', 'unconfirmed')),
	CONSTRAINT "booking_letters_have_a_clock" CHECK (("booking_letters"."due_at" is not null) = ("booking_letters"."state" in ('waiting', 'sending')))
);
--> statement-breakpoint
CREATE TABLE "charges" (
	"id" uuid PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"person_id" uuid NOT NULL,
	"agent_id" uuid NOT NULL,
	"want_id" uuid NOT NULL,
	"deal_id" uuid,
	"amount_cents" integer NOT NULL,
	"state" text NOT NULL,
	"opened_at" timestamp with time zone DEFAULT now() NOT NULL,
	"check_at" timestamp with time zone,
	"session_id" text,
	"checkout_url" text,
	"payment_intent" text,
	"stripe_charge" text,
	"to_agent_cents" integer DEFAULT 0 NOT NULL,
	"to_person_cents" integer DEFAULT 0 NOT NULL,
	"held_cents" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "charges_state" CHECK ("charges"."state" in ('open', 'dropped', 'expired', 'paid')),
	CONSTRAINT "charges_add_up" CHECK ("charges"."to_agent_cents" + "charges"."to_person_cents" + "charges"."held_cents" = case when "charges"."state" = 'paid' then "charges"."amount_cents" else 0 end),
	CONSTRAINT "charges_never_overdrawn" CHECK (least("charges"."to_agent_cents", "charges"."to_person_cents", "charges"."held_cents") >= 0),
	CONSTRAINT "charges_unpaid_is_watched" CHECK ("charges"."state" in ('open', 'dropped') = ("charges"."check_at" is not null))
);
--> statement-breakpoint
CREATE TABLE "movements" (
	"id" uuid PRIMARY KEY NOT NULL,
	"charge_id" uuid NOT NULL,
	"part" text NOT NULL,
	"goes_to" text NOT NULL,
	"cents" integer NOT NULL,
	"try_at" timestamp with time zone DEFAULT now(),
	"tries" integer DEFAULT 0 NOT NULL,
	"refusals" integer DEFAULT 0 NOT NULL,
	"delay" text,
	"stripe_ref" text,
	CONSTRAINT "movements_positive" CHECK ("movements"."cents" > 0),
	CONSTRAINT "movements_goes_to" CHECK ("movements"."goes_to" in ('agent', 'person')),
	CONSTRAINT "movements_made_or_due" CHECK (("movements"."stripe_ref" is null) = ("movements"."try_at" is not null))
);
--> statement-breakpoint
CREATE TABLE "payout_accounts" (
	"agent_id" uuid PRIMARY KEY NOT NULL,
	"stripe_account" text NOT NULL,
	"ready" boolean DEFAULT false NOT NULL,
	CONSTRAINT "payout_accounts_stripe_account_unique" UNIQUE("stripe_account")
);
--> statement-breakpoint
CREATE TABLE "notices" (
	"id" bigint PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "notices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"person_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"path" text NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"sent_at" timestamp with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "notices_kind" CHECK ("notices"."kind" in ('turn', 'reminder', 'news'))
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"endpoint_hash" text PRIMARY KEY NOT NULL,
	"person_id" uuid NOT NULL,
	"subscription" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "people" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"timezone" text DEFAULT 'UTC' NOT NULL,
	"country" text,
	"tally" jsonb,
	"suspended_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "people_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "number_purchases" (
	"person_id" uuid PRIMARY KEY NOT NULL,
	"number" text NOT NULL,
	"begun_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "twilio_polls" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"read_up_to" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "twilio_sids" (
	"account_id" uuid NOT NULL,
	"sid" text NOT NULL,
	"ask_at" timestamp with time zone,
	CONSTRAINT "twilio_sids_account_id_sid_pk" PRIMARY KEY("account_id","sid")
);
--> statement-breakpoint
CREATE TABLE "voice_calls" (
	"act_id" uuid PRIMARY KEY NOT NULL,
	"account_id" uuid NOT NULL,
	"output" json,
	"ending" text,
	"call" json,
	"call_ended_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "events" (
	"deal_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"type" text NOT NULL,
	"at" text NOT NULL,
	"data" jsonb NOT NULL,
	"prev_hash" text,
	"event_hash" text NOT NULL,
	CONSTRAINT "events_deal_id_seq_pk" PRIMARY KEY("deal_id","seq")
);
--> statement-breakpoint
CREATE TABLE "bounces" (
	"address" text NOT NULL,
	"person_id" uuid,
	"reason" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "bounces_address_person_id_unique" UNIQUE NULLS NOT DISTINCT("address","person_id")
);
--> statement-breakpoint
CREATE TABLE "mailbox_days" (
	"day" integer PRIMARY KEY NOT NULL,
	"sent" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mailbox_reads" (
	"account" text PRIMARY KEY NOT NULL,
	"read_up_to" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "opt_outs" (
	"person_id" uuid NOT NULL,
	"channel" text NOT NULL,
	"address" text NOT NULL,
	"reason" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "opt_outs_person_id_channel_address_pk" PRIMARY KEY("person_id","channel","address")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"person_id" uuid NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sign_ins" (
	"email" text PRIMARY KEY NOT NULL,
	"tries" jsonb NOT NULL,
	"touched_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "proposals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED BY DEFAULT AS IDENTITY (sequence name "proposals_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"want_id" uuid NOT NULL,
	"round" integer NOT NULL,
	"agent_id" uuid NOT NULL,
	"model" text,
	"odds" double precision NOT NULL,
	"price_cents" integer NOT NULL,
	"pitch" json NOT NULL,
	"filed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wants" (
	"id" uuid PRIMARY KEY NOT NULL,
	"person_id" uuid NOT NULL,
	"facts" json NOT NULL,
	"status" text NOT NULL,
	"listing" bigint GENERATED BY DEFAULT AS IDENTITY (sequence name "wants_listing_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"invited" uuid[],
	"picked_agent_id" uuid,
	"opens_at" timestamp with time zone,
	"wake_at" timestamp with time zone,
	CONSTRAINT "wants_status" CHECK ("wants"."status" in ('open', 'selected', 'plan_filed', 'paying', 'signed', 'delivered', 'ended')),
	CONSTRAINT "wants_selection_has_clock" CHECK ("wants"."status" in ('selected', 'plan_filed', 'paying') = ("wants"."wake_at" is not null))
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agents" ADD CONSTRAINT "agents_owner_id_people_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contacts" ADD CONSTRAINT "contacts_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "act_words" ADD CONSTRAINT "act_words_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "acts" ADD CONSTRAINT "acts_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deal_steps" ADD CONSTRAINT "deal_steps_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deals" ADD CONSTRAINT "deals_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outcomes" ADD CONSTRAINT "outcomes_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "replies" ADD CONSTRAINT "replies_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "step_messages" ADD CONSTRAINT "step_messages_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drafts" ADD CONSTRAINT "drafts_proposal_id_proposals_id_fk" FOREIGN KEY ("proposal_id") REFERENCES "public"."proposals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_deal_id_deals_id_fk" FOREIGN KEY ("deal_id") REFERENCES "public"."deals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booked_minutes" ADD CONSTRAINT "booked_minutes_act_id_acts_id_fk" FOREIGN KEY ("act_id") REFERENCES "public"."acts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booking_letters" ADD CONSTRAINT "booking_letters_act_id_acts_id_fk" FOREIGN KEY ("act_id") REFERENCES "public"."acts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "movements" ADD CONSTRAINT "movements_charge_id_charges_id_fk" FOREIGN KEY ("charge_id") REFERENCES "public"."charges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payout_accounts" ADD CONSTRAINT "payout_accounts_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "number_purchases" ADD CONSTRAINT "number_purchases_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "twilio_polls" ADD CONSTRAINT "twilio_polls_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "twilio_sids" ADD CONSTRAINT "twilio_sids_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "voice_calls" ADD CONSTRAINT "voice_calls_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bounces" ADD CONSTRAINT "bounces_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "opt_outs" ADD CONSTRAINT "opt_outs_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_want_id_wants_id_fk" FOREIGN KEY ("want_id") REFERENCES "public"."wants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wants" ADD CONSTRAINT "wants_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "accounts_once" ON "accounts" USING btree ("person_id","provider","identity");--> statement-breakpoint
CREATE UNIQUE INDEX "agents_handle" ON "agents" USING btree (lower("handle"));--> statement-breakpoint
CREATE INDEX "agents_of_owner" ON "agents" USING btree ("owner_id") WHERE "agents"."owner_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "results_in_order" ON "results" USING btree ("position");--> statement-breakpoint
CREATE INDEX "results_alike" ON "results" USING btree ("likeness","resolved_at") WHERE "results"."score" is not null;--> statement-breakpoint
CREATE INDEX "results_of_agent" ON "results" USING btree ("agent_id","resolved_at");--> statement-breakpoint
CREATE INDEX "results_agent_record" ON "results" USING btree ("agent_id","score","frozen_odds") WHERE "results"."score" is not null;--> statement-breakpoint
CREATE INDEX "contacts_in_order" ON "contacts" USING btree ("person_id","plain_name","id");--> statement-breakpoint
CREATE UNIQUE INDEX "acts_in_order" ON "acts" USING btree ("deal_id","step_number","position");--> statement-breakpoint
CREATE UNIQUE INDEX "acts_one_live_an_item" ON "acts" USING btree ("deal_id","step_number","item") WHERE "acts"."state" in ('held', 'approved', 'sending', 'awaiting');--> statement-breakpoint
CREATE INDEX "acts_capped" ON "acts" USING btree ("person_id") WHERE "acts"."capped_until" is not null;--> statement-breakpoint
CREATE INDEX "acts_by_address" ON "acts" USING gin ("addresses") WHERE "acts"."addresses" is not null;--> statement-breakpoint
CREATE INDEX "acts_by_message_id" ON "acts" USING btree ("message_id") WHERE "acts"."message_id" is not null;--> statement-breakpoint
CREATE INDEX "acts_by_provider_ref" ON "acts" USING btree ("provider_ref") WHERE "acts"."provider_ref" is not null;--> statement-breakpoint
CREATE INDEX "acts_in_doubt" ON "acts" USING btree ("attempted_at") WHERE "acts"."failure_kind" in ('unconfirmed', 'contradicted');--> statement-breakpoint
CREATE UNIQUE INDEX "deal_steps_in_order" ON "deal_steps" USING btree ("deal_id","number");--> statement-breakpoint
CREATE INDEX "deals_due" ON "deals" USING btree ("wake_at") WHERE "deals"."wake_at" is not null;--> statement-breakpoint
CREATE INDEX "deals_of_person" ON "deals" USING btree ("person_id","signed_at");--> statement-breakpoint
CREATE INDEX "deals_of_agent" ON "deals" USING btree ("agent_id","signed_at");--> statement-breakpoint
CREATE INDEX "deals_of_want" ON "deals" USING btree ("want_id");--> statement-breakpoint
CREATE INDEX "deals_agent_moves" ON "deals" USING btree ("agent_id") WHERE "deals"."agent_has_move";--> statement-breakpoint
CREATE INDEX "outcomes_of_deal" ON "outcomes" USING btree ("deal_id");--> statement-breakpoint
CREATE UNIQUE INDEX "replies_in_order" ON "replies" USING btree ("deal_id","position");--> statement-breakpoint
CREATE INDEX "step_messages_of_deal" ON "step_messages" USING btree ("deal_id","at");--> statement-breakpoint
CREATE INDEX "feed_unnumbered" ON "feed" USING btree ("agent_id","id") WHERE "feed"."position" is null;--> statement-breakpoint
CREATE INDEX "feed_in_order" ON "feed" USING btree ("agent_id","position") WHERE "feed"."position" is not null;--> statement-breakpoint
CREATE INDEX "files_of_deal" ON "files" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "idempotency_keys_by_age" ON "idempotency_keys" USING btree ("claimed_at");--> statement-breakpoint
CREATE INDEX "booked_minutes_by_act" ON "booked_minutes" USING btree ("act_id");--> statement-breakpoint
CREATE INDEX "booking_letters_due" ON "booking_letters" USING btree ("due_at") WHERE "booking_letters"."due_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "charges_one_open_a_want" ON "charges" USING btree ("want_id") WHERE "charges"."state" = 'open';--> statement-breakpoint
CREATE UNIQUE INDEX "charges_one_price_a_deal" ON "charges" USING btree ("deal_id") WHERE "charges"."purpose" = 'deal';--> statement-breakpoint
CREATE INDEX "charges_of_deal" ON "charges" USING btree ("deal_id");--> statement-breakpoint
CREATE INDEX "charges_of_person" ON "charges" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "charges_of_agent" ON "charges" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "charges_due" ON "charges" USING btree ("check_at") WHERE "charges"."check_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "movements_once" ON "movements" USING btree ("charge_id","part");--> statement-breakpoint
CREATE INDEX "movements_due" ON "movements" USING btree ("try_at") WHERE "movements"."try_at" is not null;--> statement-breakpoint
CREATE INDEX "notices_due" ON "notices" USING btree ("due_at") WHERE "notices"."sent_at" is null;--> statement-breakpoint
CREATE INDEX "notices_of_person" ON "notices" USING btree ("person_id","kind","sent_at");--> statement-breakpoint
CREATE INDEX "push_subscriptions_of_person" ON "push_subscriptions" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "sessions_of_person" ON "sessions" USING btree ("person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "proposals_one_a_round" ON "proposals" USING btree ("want_id","round","agent_id");--> statement-breakpoint
CREATE INDEX "proposals_of_agent" ON "proposals" USING btree ("agent_id","position");--> statement-breakpoint
CREATE INDEX "wants_of_person" ON "wants" USING btree ("person_id","listing");--> statement-breakpoint
CREATE INDEX "wants_on_board" ON "wants" USING btree ("listing") WHERE "wants"."opens_at" is not null;--> statement-breakpoint
CREATE INDEX "wants_due" ON "wants" USING btree ("wake_at") WHERE "wants"."wake_at" is not null;--> statement-breakpoint
CREATE INDEX "wants_owed_a_plan" ON "wants" USING btree ("picked_agent_id") WHERE "wants"."status" = 'selected';