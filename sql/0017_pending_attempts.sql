ALTER TABLE "stalled_attempts" RENAME TO "pending_attempts";--> statement-breakpoint
ALTER TABLE "pending_attempts" RENAME CONSTRAINT "stalled_attempts_act_id_attempt_pk" TO "pending_attempts_act_id_attempt_pk";--> statement-breakpoint
ALTER TABLE "pending_attempts" RENAME CONSTRAINT "stalled_attempts_act_id_acts_id_fk" TO "pending_attempts_act_id_acts_id_fk";--> statement-breakpoint
ALTER TABLE "acts" ADD COLUMN "paced_attempts" integer;--> statement-breakpoint
ALTER TABLE "mailbox_days" ADD COLUMN "most" bigint;--> statement-breakpoint
ALTER TABLE "mailbox_days" ADD CONSTRAINT "mailbox_days_within_limit" CHECK ("mailbox_days"."sent" <= "mailbox_days"."most");
