import { SearchX } from "lucide-react";
import { ButtonLink, EmptyState, Page } from "@/components/ui";

export const metadata = { title: "Not found" };

export default function NotFound() {
  return (
    <Page title="Not found">
      <EmptyState icon={SearchX} title="There is nothing here" action={<ButtonLink href="/">Go home</ButtonLink>}>
        The link may be mistyped, or it may belong to another account.
      </EmptyState>
    </Page>
  );
}
