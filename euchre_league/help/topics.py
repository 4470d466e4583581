"""Which Help topic each page opens. A topic is a file's name under docs/help/."""

from django.urls import ResolverMatch

# A view that is not listed takes its app's topic.
TOPIC_OF_APP = {
    "accounts": "accounts",
    "api": "hosting",
    "events": "running-a-night",
    "exchange": "spreadsheets",
    "front": "this-is-me",
    "games": "keeping-score",
    "host": "hosting",
    "leagues": "links",
    "organiser": "organising",
    "previews": "recaps",
    "recaps": "recaps",
    "server": "hosting",
    "standings": "standings",
    "teams": "teams",
}
VIEWS_OF_TOPIC = {
    "at-a-night": "events:list events:seat events:results events:board events:result events:table "
    "events:self_check_in",
    "corrections": "games:sheet games:correct games:insert games:details games:substitute "
    "organiser:open_games organiser:deleted_games organiser:deleted_game",
    "deleting-a-league": "organiser:delete_league organiser:restore_league",
    "getting-started": "games:home games:this_phone organiser:found",
    "links": "games:share organiser:welcome organiser:link_sheet organiser:keys organiser:key",
    "paper-cards": "events:totals",
    "players": "organiser:players organiser:player organiser:merge organiser:forget",
    "prize-money": "events:purse standings:pot",
    "starting-a-game": "games:quick games:new games:presets games:join",
    "stats": "standings:stats standings:records standings:grid standings:company "
    "standings:head_to_head standings:partnerships standings:game",
    "this-is-me": "accounts:me standings:player",
}
TOPIC_OF_VIEW = {view: topic for topic, views in VIEWS_OF_TOPIC.items() for view in views.split()}
# Where those who can't organise need other help than the organiser does.
TOPIC_FOR_MEMBERS = {"running-a-night": "at-a-night"}
# For an error page that a new link would mend. Other errors open the list of topics.
TOPIC_OF_LOST_LINKS = "lost-links"


def topic_of(match: ResolverMatch, is_member: bool) -> str:
    """The topic for a view. `is_member` is true in a league that the reader can't organise."""
    topic = TOPIC_OF_VIEW.get(match.view_name) or TOPIC_OF_APP.get(match.namespace, "")
    return TOPIC_FOR_MEMBERS.get(topic, topic) if is_member else topic
