SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);
CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);
CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);
CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;
    RETURN job_ids;
END;
$$;
CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;
    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;
    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;
    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;
    RETURN _job_id;
END;
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);
COMMENT ON TABLE public.procrastinate_jobs IS '03.04.00_50_post_add_retry_failed_job_procedure.sql';
CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;
 RETURN found_jobs;
END;
$$;
CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;
CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;
CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;
CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.answers (
    id bigint NOT NULL,
    run_id text NOT NULL,
    round integer NOT NULL,
    node text NOT NULL,
    visit integer NOT NULL,
    fingerprint text NOT NULL,
    typed text NOT NULL,
    value text NOT NULL,
    withdrawn boolean NOT NULL,
    source text NOT NULL,
    place_key text NOT NULL,
    private boolean NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.answers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.answers_id_seq OWNED BY public.answers.id;
CREATE TABLE public.asks (
    key text NOT NULL,
    identity_id bigint NOT NULL,
    run_id text,
    body text NOT NULL,
    open boolean NOT NULL,
    has_controls boolean NOT NULL,
    seen double precision,
    created double precision NOT NULL
);
CREATE TABLE public.chores (
    id bigint NOT NULL,
    kind text NOT NULL,
    lane text NOT NULL,
    identity_id bigint,
    study_id bigint,
    body text NOT NULL,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.chores_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.chores_id_seq OWNED BY public.chores.id;
CREATE TABLE public.identities (
    id bigint NOT NULL,
    person_id text NOT NULL,
    platform text NOT NULL,
    user_id text NOT NULL,
    name text NOT NULL,
    timezone text NOT NULL
);
CREATE SEQUENCE public.identities_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.identities_id_seq OWNED BY public.identities.id;
CREATE TABLE public.inbox (
    id bigint NOT NULL,
    key text NOT NULL,
    identity_id bigint NOT NULL,
    body text,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;
CREATE TABLE public.invitations (
    study_id bigint NOT NULL,
    identity_id bigint NOT NULL,
    mailing text NOT NULL,
    status text NOT NULL,
    created double precision NOT NULL
);
CREATE TABLE public.jobs (
    id bigint NOT NULL,
    identity_id bigint NOT NULL,
    run_id text NOT NULL,
    body text NOT NULL,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;
CREATE TABLE public.link_codes (
    identity_id bigint NOT NULL,
    digest text NOT NULL,
    place text NOT NULL,
    expires double precision NOT NULL
);
CREATE TABLE public.link_failures (
    id bigint NOT NULL,
    identity_id bigint NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.link_failures_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.link_failures_id_seq OWNED BY public.link_failures.id;
CREATE TABLE public.memberships (
    identity_id bigint NOT NULL,
    installation text NOT NULL,
    outsider boolean NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    key text NOT NULL,
    identity_id bigint,
    run_id text,
    study_id bigint,
    lane text NOT NULL,
    body text,
    message_id text,
    receipt text,
    station text NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    due double precision NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.owners (
    study_id bigint NOT NULL,
    identity_id bigint NOT NULL
);
CREATE TABLE public.people (
    id text NOT NULL,
    revision integer NOT NULL,
    merged_into text,
    wants_reminders boolean NOT NULL,
    created double precision NOT NULL
);
CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);
CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;
CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;
CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);
CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;
CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.runs (
    id text NOT NULL,
    person_id text NOT NULL,
    kind text NOT NULL,
    study_id bigint,
    version_id bigint,
    round integer NOT NULL,
    trial boolean NOT NULL,
    consented double precision,
    card text,
    decision text,
    replaces text,
    superseded_by text,
    status text NOT NULL,
    outcome text,
    state text NOT NULL,
    state_format integer NOT NULL,
    place text,
    tokens integer NOT NULL,
    started double precision NOT NULL,
    updated double precision NOT NULL,
    completed double precision,
    batch integer
);
CREATE TABLE public.seats (
    identity_id bigint NOT NULL,
    place_key text NOT NULL,
    platform text NOT NULL,
    place text NOT NULL,
    run_id text,
    listening boolean NOT NULL,
    own boolean NOT NULL,
    last_message_id text NOT NULL,
    since double precision NOT NULL
);
CREATE TABLE public.spending (
    day text NOT NULL,
    spender text NOT NULL,
    tokens bigint NOT NULL
);
CREATE TABLE public.studies (
    id bigint NOT NULL,
    origin text NOT NULL,
    installation text NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    title text NOT NULL,
    named_by_id boolean NOT NULL,
    path text NOT NULL,
    part text NOT NULL,
    anonymous boolean NOT NULL,
    closed double precision,
    deadline double precision,
    cards text,
    created double precision NOT NULL
);
CREATE SEQUENCE public.studies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.studies_id_seq OWNED BY public.studies.id;
CREATE TABLE public.transcript (
    id bigint NOT NULL,
    run_id text NOT NULL,
    round integer NOT NULL,
    speaker text NOT NULL,
    text text NOT NULL,
    node text,
    visit integer,
    source text,
    created double precision NOT NULL
);
CREATE SEQUENCE public.transcript_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.transcript_id_seq OWNED BY public.transcript.id;
CREATE TABLE public.versions (
    id bigint NOT NULL,
    study_id bigint NOT NULL,
    number integer NOT NULL,
    source bytea NOT NULL,
    compiled text NOT NULL,
    created double precision NOT NULL
);
CREATE SEQUENCE public.versions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.versions_id_seq OWNED BY public.versions.id;
ALTER TABLE ONLY public.answers ALTER COLUMN id SET DEFAULT nextval('public.answers_id_seq'::regclass);
ALTER TABLE ONLY public.chores ALTER COLUMN id SET DEFAULT nextval('public.chores_id_seq'::regclass);
ALTER TABLE ONLY public.identities ALTER COLUMN id SET DEFAULT nextval('public.identities_id_seq'::regclass);
ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);
ALTER TABLE ONLY public.link_failures ALTER COLUMN id SET DEFAULT nextval('public.link_failures_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);
ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);
ALTER TABLE ONLY public.studies ALTER COLUMN id SET DEFAULT nextval('public.studies_id_seq'::regclass);
ALTER TABLE ONLY public.transcript ALTER COLUMN id SET DEFAULT nextval('public.transcript_id_seq'::regclass);
ALTER TABLE ONLY public.versions ALTER COLUMN id SET DEFAULT nextval('public.versions_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.answers VALUES (1, 'bb27e11797db4936', 1, 'Q1', 1, '756766bd6d32a55d', 'Otters', '"Otters"', false, 'slack:mold1', 'slack:dm-chart_done:', true, 1798187977.892448);
INSERT INTO public.answers VALUES (2, 'bb27e11797db4936', 1, 'Q2', 1, 'b98db20d23597376', '4', '4', false, 'slack:mold2', 'slack:dm-chart_done:', true, 1798187977.9677672);
INSERT INTO public.answers VALUES (3, 'bb27e11797db4936', 1, 'Q3', 1, '64d719a26a19b621', 'Plus', '"Plus"', false, 'slack:mold3', 'slack:dm-chart_done:', true, 1798187978.2685113);
INSERT INTO public.answers VALUES (4, 'bb27e11797db4936', 1, 'Q5', 1, 'a1f1c7744b68189c', 'Nowhere, Zoë’s', '"Nowhere, Zo\u00eb\u2019s"', false, 'slack:mold4', 'slack:dm-chart_done:', true, 1798187978.3316429);
INSERT INTO public.answers VALUES (5, '4ee783626675ae5f', 1, 'Q1', 1, '756766bd6d32a55d', 'Herons', '"Herons"', false, 'slack:mold6', 'slack:general:t1', false, 1798187978.5296607);
INSERT INTO public.answers VALUES (6, 'a5cb915b5f5de99b', 1, 'Q1', 1, '756766bd6d32a55d', 'Voles', '"Voles"', false, 'discord:mold8', 'discord:dm-chart_tapping:', true, 1798187978.758414);
INSERT INTO public.answers VALUES (7, 'a5cb915b5f5de99b', 1, 'Q2', 1, 'b98db20d23597376', '12', '12', false, 'discord:mold9', 'discord:dm-chart_tapping:', true, 1798187978.8506489);
INSERT INTO public.answers VALUES (8, '5900fcda5b2a989d', 1, 'Q1', 1, '756766bd6d32a55d', 'Wrens', '"Wrens"', false, 'slack:mold11', 'slack:dm-chart_paused:', true, 1798187979.018018);
INSERT INTO public.answers VALUES (9, 'cc7a021aabdb2c60', 1, 'Q1', 1, 'e84ba83890031b7e', 'The printer by desk 0 hums all through the day.', '"The printer by desk 0 hums all through the day."', false, 'slack:mold14', 'slack:dm-research_done:', true, 1798187979.6268861);
INSERT INTO public.answers VALUES (10, 'cc7a021aabdb2c60', 1, 'Q2', 1, '05a01da93cf4513e', 'The printer by desk 1 hums all through the day.', '"The printer by desk 1 hums all through the day."', false, 'slack:mold15', 'slack:dm-research_done:', true, 1798187980.1296127);
INSERT INTO public.answers VALUES (11, 'cc7a021aabdb2c60', 1, 'Q3', 1, 'b2a68f600c19b371', 'The printer by desk 2 hums all through the day.', '"The printer by desk 2 hums all through the day."', false, 'slack:mold16', 'slack:dm-research_done:', true, 1798187980.6259968);
INSERT INTO public.answers VALUES (12, 'cc7a021aabdb2c60', 1, 'Q4', 1, '5c18f46f1ead072d', 'The printer by desk 3 hums all through the day.', '"The printer by desk 3 hums all through the day."', false, 'slack:mold17', 'slack:dm-research_done:', true, 1798187981.13754);
INSERT INTO public.answers VALUES (13, 'cc7a021aabdb2c60', 1, 'summary1', 1, '6aab5c63bb47d83b', 'Looks right', '"Looks right"', false, 'slack:mold18', 'slack:dm-research_done:', true, 1798187981.241819);
INSERT INTO public.answers VALUES (14, 'e0b7948f015493f3', 1, 'Q1', 1, 'e84ba83890031b7e', 'The lift rattles beside my desk.', '"The lift rattles beside my desk."', false, 'slack:mold20', 'slack:dm-research_typing:', true, 1798187981.8343494);
INSERT INTO public.answers VALUES (15, 'b8200718d429bf3a', 1, 'Q1', 1, '756766bd6d32a55d', 'Badgers', '"Badgers"', false, 'slack:mold31', 'slack:dm-reply_pending:', true, 1798187983.9014034);
INSERT INTO public.asks VALUES ('ccd1b4eeec185ebd', 1, 'bb27e11797db4936', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Question 3 of 4","style":"note","recalls":false},{"text":"Which plan do you want? (Basic/Plus)","style":"strong","recalls":false}],"options":[{"label":"Basic","action":"ccd1b4eeec185ebd.0","marker":"1"},{"label":"Plus","action":"ccd1b4eeec185ebd.1","marker":"2"}],"several":false,"buttons":[],"form":"","points_to":null,"files":[]},"question":{"key":{"node":"Q3","visit":1},"text":"Which plan do you want? (Basic/Plus)","progress":"Question 3 of 4","hint":"","options":["Basic","Plus"],"markers":["1","2"],"several":false,"free_text":false,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, true, 1798187978.2263503, 1798187977.9677672);
INSERT INTO public.asks VALUES ('00c0e9b045109ba8', 1, 'bb27e11797db4936', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"00c0e9b045109ba8.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187977.855658, 1798187977.6343517);
INSERT INTO public.asks VALUES ('893191bf594b8cad', 1, 'bb27e11797db4936', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"893191bf594b8cad.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187977.933546, 1798187977.892448);
INSERT INTO public.asks VALUES ('07155d9b04bb19c9', 2, '4ee783626675ae5f', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"07155d9b04bb19c9.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false,"ephemeral":false}', true, false, 1798187978.5707188, 1798187978.5296607);
INSERT INTO public.asks VALUES ('e426281da70cb6d9', 1, 'bb27e11797db4936', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Question 4 of 4","style":"note","recalls":false},{"text":"Where does it hurt?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"e426281da70cb6d9.form","points_to":null,"files":[]},"question":{"key":{"node":"Q5","visit":1},"text":"Where does it hurt?","progress":"Question 4 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187978.2914453, 1798187978.2685113);
INSERT INTO public.asks VALUES ('813c92ca042275cb', 3, 'a5cb915b5f5de99b', '{"role":"question","place":{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"813c92ca042275cb.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187978.7117913, 1798187978.616214);
INSERT INTO public.asks VALUES ('63c5c2cf48aab7ae', 3, 'a5cb915b5f5de99b', '{"role":"question","place":{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"63c5c2cf48aab7ae.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187978.8094838, 1798187978.758414);
INSERT INTO public.asks VALUES ('dd612666a11a6576', 2, '4ee783626675ae5f', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too. Anyone here can read this thread; say “resume” in a DM to go on in private.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"dd612666a11a6576.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187978.491351, 1798187978.4094715);
INSERT INTO public.asks VALUES ('8d9133a2f0cb998d', 3, 'a5cb915b5f5de99b', '{"role":"question","place":{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"Question 3 of 4","style":"note","recalls":false},{"text":"Do you need invoices? (Yes/No)","style":"strong","recalls":false}],"options":[{"label":"Yes","action":"8d9133a2f0cb998d.0","marker":"1"},{"label":"No","action":"8d9133a2f0cb998d.1","marker":"2"}],"several":false,"buttons":[],"form":"","points_to":null,"files":[]},"question":{"key":{"node":"Q4","visit":1},"text":"Do you need invoices? (Yes/No)","progress":"Question 3 of 4","hint":"","options":["Yes","No"],"markers":["1","2"],"several":false,"free_text":false,"optional":false},"intents":{},"private":false,"ephemeral":false}', true, true, 1798187978.8921847, 1798187978.8506489);
INSERT INTO public.asks VALUES ('11a390199484e9d7', 4, '5900fcda5b2a989d', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_paused","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"11a390199484e9d7.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187979.0492697, 1798187979.018018);
INSERT INTO public.asks VALUES ('323c450d2174d4d8', 5, 'cc7a021aabdb2c60', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Desks","style":"strong","recalls":false},{"text":"I''m an AI interviewer. I''ll ask up to 4 short questions.","style":"plain","recalls":false},{"text":"Say skip to pass on a topic, status to see where we are, or pause to stop for now.","style":"note","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about cecf438637c475a655669681463f3f?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"323c450d2174d4d8.x0","marker":""}],"form":"323c450d2174d4d8.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What about cecf438637c475a655669681463f3f?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"323c450d2174d4d8.x0":{"verb":"skip","text":"","run":"cc7a021aabdb2c60","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false,"ephemeral":false}', false, true, 1798187979.2022185, 1798187979.1414819);
INSERT INTO public.asks VALUES ('e4c82399ef8f615a', 8, '5397e9bc5997de0a', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-code_tapping","thread":"","room":"direct"},"reply":{"lines":[{"text":"I can read that in more than one way. Which do you mean?","style":"strong","recalls":false},{"text":"Pick one, or say it in your own words.","style":"note","recalls":false}],"options":[{"label":"Sum the even numbers","action":"e4c82399ef8f615a.0","marker":"1"},{"label":"Odd or even?","action":"e4c82399ef8f615a.1","marker":"2"}],"several":false,"buttons":[],"form":"e4c82399ef8f615a.form","points_to":null,"files":[]},"question":{"key":{"node":"reading","visit":1},"text":"I can read that in more than one way. Which do you mean?","progress":"","hint":"Pick one, or say it in your own words.","options":["Sum the even numbers","Odd or even?"],"markers":["1","2"],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', true, true, 1798187982.8625581, 1798187982.8451443);
INSERT INTO public.asks VALUES ('0bbc56e349796a85', 4, '5900fcda5b2a989d', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-chart_paused","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"0bbc56e349796a85.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187978.975326, 1798187978.9239404);
INSERT INTO public.asks VALUES ('f59877e92c7dd99d', 5, 'cc7a021aabdb2c60', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"That was my last question. Here are the main points I noted:","style":"plain","recalls":false},{"text":"Noise\n1. Said: The printer by desk 0 hums all through\n2. Said: The printer by desk 1 hums all through\n3. Said: The printer by desk 2 hums all through\n4. Said: The printer by desk 3 hums all through","style":"plain","recalls":true},{"text":"Is that right? If not, tell me what to correct or add.","style":"strong","recalls":false}],"options":[{"label":"Looks right","action":"f59877e92c7dd99d.0","marker":"1"}],"several":false,"buttons":[],"form":"f59877e92c7dd99d.form","points_to":null,"files":[]},"question":{"key":{"node":"summary1","visit":1},"text":"Is that right? If not, tell me what to correct or add.","progress":"","hint":"","options":["Looks right"],"markers":["1"],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, true, 1798187981.1991835, 1798187981.13754);
INSERT INTO public.asks VALUES ('a1f1f6b0f85cf7dc', 5, 'cc7a021aabdb2c60', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about 3f4d104d19f5ac9863d0fd36bfe7f8?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"a1f1f6b0f85cf7dc.x0","marker":""}],"form":"a1f1f6b0f85cf7dc.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"What about 3f4d104d19f5ac9863d0fd36bfe7f8?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"a1f1f6b0f85cf7dc.x0":{"verb":"skip","text":"","run":"cc7a021aabdb2c60","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false,"ephemeral":false}', false, true, 1798187979.694484, 1798187979.6268861);
INSERT INTO public.asks VALUES ('9c3a4a35d96c6f46', 6, 'e0b7948f015493f3', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about e86e73c3116201628691363dc35751?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"9c3a4a35d96c6f46.x0","marker":""}],"form":"9c3a4a35d96c6f46.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"What about e86e73c3116201628691363dc35751?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"9c3a4a35d96c6f46.x0":{"verb":"skip","text":"","run":"e0b7948f015493f3","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false,"ephemeral":false}', true, true, 1798187981.9818254, 1798187981.8343494);
INSERT INTO public.asks VALUES ('f8bfa85e762da8fd', 12, '341d0e220142c2a8', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"f8bfa85e762da8fd.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', true, false, 1798187983.615276, 1798187983.5411174);
INSERT INTO public.asks VALUES ('62bf5b40795a088b', 5, 'cc7a021aabdb2c60', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 2 of 2","style":"note","recalls":false},{"text":"What about a5f461931fbc258d0c56c9995824de?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"62bf5b40795a088b.x0","marker":""}],"form":"62bf5b40795a088b.form","points_to":null,"files":[]},"question":{"key":{"node":"Q3","visit":1},"text":"What about a5f461931fbc258d0c56c9995824de?","progress":"Topic 2 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"62bf5b40795a088b.x0":{"verb":"skip","text":"","run":"cc7a021aabdb2c60","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false,"ephemeral":false}', false, true, 1798187980.1972067, 1798187980.1296127);
INSERT INTO public.asks VALUES ('540b5148f7cb134c', 5, 'cc7a021aabdb2c60', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"},"reply":{"lines":[{"text":"Topic 2 of 2","style":"note","recalls":false},{"text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"540b5148f7cb134c.x0","marker":""}],"form":"540b5148f7cb134c.form","points_to":null,"files":[]},"question":{"key":{"node":"Q4","visit":1},"text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","progress":"Topic 2 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"540b5148f7cb134c.x0":{"verb":"skip","text":"","run":"cc7a021aabdb2c60","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false,"ephemeral":false}', false, true, 1798187980.7113104, 1798187980.6259968);
INSERT INTO public.asks VALUES ('bdf32f70350e428d', 6, 'e0b7948f015493f3', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"},"reply":{"lines":[{"text":"Desks","style":"strong","recalls":false},{"text":"I''m an AI interviewer. I''ll ask up to 4 short questions.","style":"plain","recalls":false},{"text":"Say skip to pass on a topic, status to see where we are, or pause to stop for now.","style":"note","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"Topic 1 of 2","style":"note","recalls":false},{"text":"What about cecf438637c475a655669681463f3f?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[{"label":"Skip","action":"bdf32f70350e428d.x0","marker":""}],"form":"bdf32f70350e428d.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What about cecf438637c475a655669681463f3f?","progress":"Topic 1 of 2","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":true},"intents":{"bdf32f70350e428d.x0":{"verb":"skip","text":"","run":"e0b7948f015493f3","study":null,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false,"ephemeral":false}', false, true, 1798187981.4058025, 1798187981.327749);
INSERT INTO public.asks VALUES ('e050518f23400306', 9, NULL, '{"role":"menu","place":{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"},"reply":{"lines":[{"text":"Lunch","style":"strong","recalls":false},{"text":"Questions: 2.","style":"plain","recalls":false},{"text":"I found nothing wrong with it.","style":"note","recalls":false}],"options":[{"label":"Try it","action":"e050518f23400306.0","marker":"1"},{"label":"Publish","action":"e050518f23400306.1","marker":"2"}],"several":false,"buttons":[],"form":"","points_to":null,"files":[]},"question":null,"intents":{"e050518f23400306.0":{"verb":"start","text":"","run":null,"study":8,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null},"e050518f23400306.1":{"verb":"release","text":"","run":null,"study":8,"question":null,"picks":[],"confirmed":false,"shared":null,"rewind":null,"agreed_to":null,"mentions":[],"campaign":null,"replaces":null}},"private":false,"ephemeral":false}', false, true, 1798187983.0791333, 1798187982.9121928);
INSERT INTO public.asks VALUES ('38298e7bd9312074', 13, 'b8200718d429bf3a', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"},"reply":{"lines":[{"text":"Signup","style":"strong","recalls":false},{"text":"Thank you.","style":"plain","recalls":false},{"text":"Your answers, with your name, can be read by the admins. A language model reads what you write, so its provider sees it too.","style":"note","recalls":false},{"text":"At any point you can say “back”, “status”, “pause” or “help”.","style":"note","recalls":false},{"text":"Question 1 of 4","style":"note","recalls":false},{"text":"What is your team called?","style":"strong","recalls":false}],"options":[],"several":false,"buttons":[],"form":"38298e7bd9312074.form","points_to":null,"files":[]},"question":{"key":{"node":"Q1","visit":1},"text":"What is your team called?","progress":"Question 1 of 4","hint":"","options":[],"markers":[],"several":false,"free_text":true,"optional":false},"intents":{},"private":false,"ephemeral":false}', false, false, 1798187983.7267175, 1798187983.6633549);
INSERT INTO public.asks VALUES ('54fb7ad0f3a2a89e', 13, 'b8200718d429bf3a', '{"role":"question","place":{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"},"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"54fb7ad0f3a2a89e.form","points_to":null,"files":[]},"question":{"key":{"node":"Q2","visit":1},"text":"How many people are in it?","progress":"Question 2 of 4","hint":"Answer with a number.","options":[],"markers":[],"several":false,"free_text":false,"optional":false},"intents":{},"private":false,"ephemeral":false}', true, false, NULL, 1798187983.9014034);
INSERT INTO public.chores VALUES (4, 'remind', 'slack bulk', 10, 9, '{"key":"fcfc409555995603","installation":"team","owner":9,"place":{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"},"reminders":true,"reminded":0}', 'slack', 'pending', 0, 1798360783.3237867, 1798187983.2419102);
INSERT INTO public.chores VALUES (5, 'remind', 'slack bulk', 11, 9, '{"key":"fcfc409555995603","installation":"team","owner":9,"place":{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"},"reminders":true,"reminded":0}', 'slack', 'pending', 0, 1798360783.37575, 1798187983.2419102);
INSERT INTO public.identities VALUES (1, '298a1a2ab6aa36c4', 'slack', 'chart_done', 'Chart_Done', '');
INSERT INTO public.identities VALUES (2, 'f540ff3c60b0479a', 'slack', 'chart_typing', 'Chart_Typing', '');
INSERT INTO public.identities VALUES (3, '29cbfa4e7a4eb1e8', 'discord', 'chart_tapping', 'Chart_Tapping', '');
INSERT INTO public.identities VALUES (4, '1b1a14ec61090954', 'slack', 'chart_paused', 'Chart_Paused', '');
INSERT INTO public.identities VALUES (5, '898227d6570921a8', 'slack', 'research_done', 'Research_Done', '');
INSERT INTO public.identities VALUES (6, '983e73ecdfda03ff', 'slack', 'research_typing', 'Research_Typing', '');
INSERT INTO public.identities VALUES (7, '7acbe6581dc122e5', 'slack', 'code_done', 'Code_Done', '');
INSERT INTO public.identities VALUES (8, '2b4f73071f6edc6b', 'slack', 'code_tapping', 'Code_Tapping', '');
INSERT INTO public.identities VALUES (9, 'b64167bb3802ae69', 'slack', 'owner', 'Owner', '');
INSERT INTO public.identities VALUES (10, 'd808762f1dbeb4b4', 'slack', 'invited', 'Invited', '');
INSERT INTO public.identities VALUES (11, 'f8d7399795b4a4e3', 'slack', 'reminded', 'Reminded', '');
INSERT INTO public.identities VALUES (12, '5780ca011bfceb52', 'slack', 'message_pending', 'Message_Pending', '');
INSERT INTO public.identities VALUES (13, '3250a60f3a05e413', 'slack', 'reply_pending', 'Reply_Pending', '');
INSERT INTO public.identities VALUES (14, 'c055f5788d1a3b1b', 'slack', 'code_working', 'Code_Working', '');
INSERT INTO public.inbox VALUES (1, 'slack:mold0', 1, NULL, 'slack', 'done', 0, 0, 1798187977.5101442);
INSERT INTO public.inbox VALUES (2, 'slack:mold1', 1, NULL, 'slack', 'done', 0, 0, 1798187977.8702157);
INSERT INTO public.inbox VALUES (3, 'slack:mold2', 1, NULL, 'slack', 'done', 0, 0, 1798187977.948899);
INSERT INTO public.inbox VALUES (4, 'slack:mold3', 1, NULL, 'slack', 'done', 0, 0, 1798187978.2453868);
INSERT INTO public.inbox VALUES (5, 'slack:mold4', 1, NULL, 'slack', 'done', 0, 0, 1798187978.3144736);
INSERT INTO public.inbox VALUES (6, 'slack:mold5', 2, NULL, 'slack', 'done', 0, 0, 1798187978.3836663);
INSERT INTO public.inbox VALUES (7, 'slack:mold6', 2, NULL, 'slack', 'done', 0, 0, 1798187978.5101104);
INSERT INTO public.inbox VALUES (8, 'discord:mold7', 3, NULL, 'discord', 'done', 0, 0, 1798187978.5971942);
INSERT INTO public.inbox VALUES (9, 'discord:mold8', 3, NULL, 'discord', 'done', 0, 0, 1798187978.7272382);
INSERT INTO public.inbox VALUES (10, 'discord:mold9', 3, NULL, 'discord', 'done', 0, 0, 1798187978.8275652);
INSERT INTO public.inbox VALUES (11, 'slack:mold10', 4, NULL, 'slack', 'done', 0, 0, 1798187978.9064283);
INSERT INTO public.inbox VALUES (12, 'slack:mold11', 4, NULL, 'slack', 'done', 0, 0, 1798187978.9982398);
INSERT INTO public.inbox VALUES (13, 'slack:mold12', 4, NULL, 'slack', 'done', 0, 0, 1798187979.0681934);
INSERT INTO public.inbox VALUES (14, 'slack:mold13', 5, NULL, 'slack', 'done', 0, 0, 1798187979.1232696);
INSERT INTO public.inbox VALUES (15, 'slack:mold14', 5, NULL, 'slack', 'done', 0, 0, 1798187979.2202885);
INSERT INTO public.inbox VALUES (16, 'slack:mold15', 5, NULL, 'slack', 'done', 0, 0, 1798187979.7198923);
INSERT INTO public.inbox VALUES (17, 'slack:mold16', 5, NULL, 'slack', 'done', 0, 0, 1798187980.2190251);
INSERT INTO public.inbox VALUES (18, 'slack:mold17', 5, NULL, 'slack', 'done', 0, 0, 1798187980.7284973);
INSERT INTO public.inbox VALUES (19, 'slack:mold18', 5, NULL, 'slack', 'done', 0, 0, 1798187981.2209113);
INSERT INTO public.inbox VALUES (20, 'slack:mold19', 6, NULL, 'slack', 'done', 0, 0, 1798187981.3091245);
INSERT INTO public.inbox VALUES (21, 'slack:mold20', 6, NULL, 'slack', 'done', 0, 0, 1798187981.4228892);
INSERT INTO public.inbox VALUES (22, 'slack:mold21', 7, NULL, 'slack', 'done', 0, 0, 1798187981.9929054);
INSERT INTO public.inbox VALUES (23, 'slack:mold22', 8, NULL, 'slack', 'done', 0, 0, 1798187982.7684472);
INSERT INTO public.inbox VALUES (24, 'slack:mold24', 9, NULL, 'slack', 'done', 0, 0, 1798187982.890299);
INSERT INTO public.inbox VALUES (25, 'slack:mold25', 9, NULL, 'slack', 'done', 0, 0, 1798187983.0942023);
INSERT INTO public.inbox VALUES (26, 'slack:mold26', 9, NULL, 'slack', 'done', 0, 0, 1798187983.1587975);
INSERT INTO public.inbox VALUES (27, 'slack:mold27', 9, NULL, 'slack', 'done', 0, 0, 1798187983.2229965);
INSERT INTO public.inbox VALUES (28, 'slack:mold28', 12, NULL, 'slack', 'done', 0, 0, 1798187983.4936965);
INSERT INTO public.inbox VALUES (29, 'slack:mold29', 13, NULL, 'slack', 'done', 0, 0, 1798187983.6427073);
INSERT INTO public.inbox VALUES (30, 'slack:mold30', 14, NULL, 'slack', 'done', 0, 0, 1798187983.7410338);
INSERT INTO public.inbox VALUES (31, 'slack:mold31', 13, NULL, 'slack', 'done', 0, 0, 1798187983.886562);
INSERT INTO public.inbox VALUES (32, 'slack:mold32', 12, '{"key":"mold32","gesture":"message","sender":{"id":"message_pending","name":"Message_Pending","outsider":false},"place":{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"},"written":1798187987.0358074,"text":"Stoats","message_id":"mold32","replies_to":"","mentions_bot":false,"mentions_others":false,"mentions":[],"mentionless":"","attachments":[],"actions":[],"interaction":null,"in_turn":false}', 'slack', 'pending', 0, 0, 1798187987.0358396);
INSERT INTO public.invitations VALUES (9, 10, 'fcfc409555995603', 'sent', 1798187983.2419102);
INSERT INTO public.invitations VALUES (9, 11, 'fcfc409555995603', 'sent', 1798187983.2419102);
INSERT INTO public.jobs VALUES (3, 14, '928e89a5b9837728', '{"place":{"platform":"slack","installation":"team","channel":"dm-code_working","thread":"","room":"direct"},"progress_key":"1681b98819f03132"}', 'slack', 'pending', 0, 0, 1798187983.7595985);
INSERT INTO public.memberships VALUES (1, 'team', false);
INSERT INTO public.memberships VALUES (2, 'team', false);
INSERT INTO public.memberships VALUES (3, 'team', false);
INSERT INTO public.memberships VALUES (4, 'team', false);
INSERT INTO public.memberships VALUES (5, 'team', false);
INSERT INTO public.memberships VALUES (6, 'team', false);
INSERT INTO public.memberships VALUES (7, 'team', false);
INSERT INTO public.memberships VALUES (8, 'team', false);
INSERT INTO public.memberships VALUES (9, 'team', false);
INSERT INTO public.memberships VALUES (10, 'team', false);
INSERT INTO public.memberships VALUES (11, 'team', false);
INSERT INTO public.memberships VALUES (12, 'team', false);
INSERT INTO public.memberships VALUES (13, 'team', false);
INSERT INTO public.memberships VALUES (14, 'team', false);
INSERT INTO public.outbox VALUES (5, 'e426281da70cb6d9', 1, 'bb27e11797db4936', NULL, 'slack:dm-chart_done:', NULL, 'e426281da70cb6d9', '{"message_id":"e426281da70cb6d9","sent":1798187978.2914453,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187978.2685113);
INSERT INTO public.outbox VALUES (1, '00c0e9b045109ba8', 1, 'bb27e11797db4936', NULL, 'slack:dm-chart_done:', NULL, '00c0e9b045109ba8', '{"message_id":"00c0e9b045109ba8","sent":1798187977.855658,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187977.6343517);
INSERT INTO public.outbox VALUES (2, '893191bf594b8cad', 1, 'bb27e11797db4936', NULL, 'slack:dm-chart_done:', NULL, '893191bf594b8cad', '{"message_id":"893191bf594b8cad","sent":1798187977.933546,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187977.892448);
INSERT INTO public.outbox VALUES (8, '07155d9b04bb19c9', 2, '4ee783626675ae5f', NULL, 'slack:general:t1', NULL, '07155d9b04bb19c9', '{"message_id":"07155d9b04bb19c9","sent":1798187978.5707188,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187978.5296607);
INSERT INTO public.outbox VALUES (3, 'ccd1b4eeec185ebd', 1, 'bb27e11797db4936', NULL, 'slack:dm-chart_done:', NULL, 'ccd1b4eeec185ebd', '{"message_id":"ccd1b4eeec185ebd","sent":1798187978.2263503,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187977.9677672);
INSERT INTO public.outbox VALUES (4, '78e1971f4700ac35', 1, 'bb27e11797db4936', NULL, 'slack:dm-chart_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187978.2685113);
INSERT INTO public.outbox VALUES (6, '7a0aaf5f1a669b69', 1, 'bb27e11797db4936', NULL, 'slack:dm-chart_done:', NULL, '7a0aaf5f1a669b69', '{"message_id":"7a0aaf5f1a669b69","sent":1798187978.37063,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187978.3316429);
INSERT INTO public.outbox VALUES (13, '11a390199484e9d7', 4, '5900fcda5b2a989d', NULL, 'slack:dm-chart_paused:', NULL, '11a390199484e9d7', '{"message_id":"11a390199484e9d7","sent":1798187979.0492697,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187979.018018);
INSERT INTO public.outbox VALUES (7, 'dd612666a11a6576', 2, '4ee783626675ae5f', NULL, 'slack:general:t1', NULL, 'dd612666a11a6576', '{"message_id":"dd612666a11a6576","sent":1798187978.491351,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187978.4094715);
INSERT INTO public.outbox VALUES (11, '8d9133a2f0cb998d', 3, 'a5cb915b5f5de99b', NULL, 'discord:dm-chart_tapping:', NULL, '8d9133a2f0cb998d', '{"message_id":"8d9133a2f0cb998d","sent":1798187978.8921847,"has_controls":true,"handle":""}', 'discord', 'done', 1, 0, 1798187978.8506489);
INSERT INTO public.outbox VALUES (9, '813c92ca042275cb', 3, 'a5cb915b5f5de99b', NULL, 'discord:dm-chart_tapping:', NULL, '813c92ca042275cb', '{"message_id":"813c92ca042275cb","sent":1798187978.7117913,"has_controls":false,"handle":""}', 'discord', 'done', 1, 0, 1798187978.616214);
INSERT INTO public.outbox VALUES (10, '63c5c2cf48aab7ae', 3, 'a5cb915b5f5de99b', NULL, 'discord:dm-chart_tapping:', NULL, '63c5c2cf48aab7ae', '{"message_id":"63c5c2cf48aab7ae","sent":1798187978.8094838,"has_controls":false,"handle":""}', 'discord', 'done', 1, 0, 1798187978.758414);
INSERT INTO public.outbox VALUES (12, '0bbc56e349796a85', 4, '5900fcda5b2a989d', NULL, 'slack:dm-chart_paused:', NULL, '0bbc56e349796a85', '{"message_id":"0bbc56e349796a85","sent":1798187978.975326,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187978.9239404);
INSERT INTO public.outbox VALUES (14, 'e0a6b7b94e0d5bf5', 4, NULL, NULL, 'slack:dm-chart_paused:', NULL, 'e0a6b7b94e0d5bf5', '{"message_id":"e0a6b7b94e0d5bf5","sent":1798187979.1014903,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187979.087329);
INSERT INTO public.outbox VALUES (24, '4cfd42c19e17e5c3', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187981.241819);
INSERT INTO public.outbox VALUES (16, '5ea13891a1ea4a12', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187979.6268861);
INSERT INTO public.outbox VALUES (17, 'a1f1f6b0f85cf7dc', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done:', NULL, 'a1f1f6b0f85cf7dc', '{"message_id":"a1f1f6b0f85cf7dc","sent":1798187979.694484,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187979.6268861);
INSERT INTO public.outbox VALUES (22, '424d40abebd5e0e9', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187981.13754);
INSERT INTO public.outbox VALUES (23, 'f59877e92c7dd99d', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done:', NULL, 'f59877e92c7dd99d', '{"message_id":"f59877e92c7dd99d","sent":1798187981.1991835,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187981.13754);
INSERT INTO public.outbox VALUES (31, '003c8f4d8accfab6', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187982.07922);
INSERT INTO public.outbox VALUES (35, '9e22c46fee2ff071', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187982.739018);
INSERT INTO public.outbox VALUES (39, '534874af0f7ac03a', 8, NULL, NULL, 'slack:dm-code_tapping: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187982.8500972);
INSERT INTO public.outbox VALUES (41, 'f02754b6dce8d743', 9, NULL, NULL, 'slack:dm-owner:', NULL, 'f02754b6dce8d743', '{"message_id":"f02754b6dce8d743","sent":1798187983.1440895,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187983.1080985);
INSERT INTO public.outbox VALUES (46, 'f8bfa85e762da8fd', 12, '341d0e220142c2a8', NULL, 'slack:dm-message_pending:', NULL, 'f8bfa85e762da8fd', '{"message_id":"f8bfa85e762da8fd","sent":1798187983.615276,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187983.5411174);
INSERT INTO public.outbox VALUES (15, '323c450d2174d4d8', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done:', NULL, '323c450d2174d4d8', '{"message_id":"323c450d2174d4d8","sent":1798187979.2022185,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187979.1414819);
INSERT INTO public.outbox VALUES (19, '62bf5b40795a088b', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done:', NULL, '62bf5b40795a088b', '{"message_id":"62bf5b40795a088b","sent":1798187980.1972067,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187980.1296127);
INSERT INTO public.outbox VALUES (18, '1db30f70ac88ad2e', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187980.1296127);
INSERT INTO public.outbox VALUES (36, 'e165d5e0f3a12dc0', 8, '5397e9bc5997de0a', NULL, 'slack:dm-code_tapping:', NULL, 'e165d5e0f3a12dc0', '{"message_id":"e165d5e0f3a12dc0","sent":1798187982.803135,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187982.7810905);
INSERT INTO public.outbox VALUES (20, 'd79793f169b99bad', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187980.6259968);
INSERT INTO public.outbox VALUES (21, '540b5148f7cb134c', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done:', NULL, '540b5148f7cb134c', '{"message_id":"540b5148f7cb134c","sent":1798187980.7113104,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187980.6259968);
INSERT INTO public.outbox VALUES (27, '378f917a578b8943', 6, 'e0b7948f015493f3', NULL, 'slack:dm-research_typing: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187981.8343494);
INSERT INTO public.outbox VALUES (28, '9c3a4a35d96c6f46', 6, 'e0b7948f015493f3', NULL, 'slack:dm-research_typing:', NULL, '9c3a4a35d96c6f46', '{"message_id":"9c3a4a35d96c6f46","sent":1798187981.9818254,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187981.8343494);
INSERT INTO public.outbox VALUES (29, '09bad1e15c7f7cf1', 7, '03e9e12d5cdd9a89', NULL, 'slack:dm-code_done:', NULL, '09bad1e15c7f7cf1', '{"message_id":"09bad1e15c7f7cf1","sent":1798187982.0437424,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187982.005867);
INSERT INTO public.outbox VALUES (32, '565d93ae7303143e', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187982.102289);
INSERT INTO public.outbox VALUES (33, '54d09dc8f154ca2f', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187982.1231499);
INSERT INTO public.outbox VALUES (50, '54fb7ad0f3a2a89e', 13, 'b8200718d429bf3a', NULL, 'slack:dm-reply_pending:', '{"reply":{"lines":[{"text":"Thank you.","style":"plain","recalls":false},{"text":"Question 2 of 4","style":"note","recalls":false},{"text":"How many people are in it?","style":"strong","recalls":false},{"text":"Answer with a number.","style":"note","recalls":false}],"options":[],"several":false,"buttons":[],"form":"54fb7ad0f3a2a89e.form","points_to":null,"files":[]},"place":{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"},"user":"reply_pending","private":false,"interaction":null,"replaces":""}', NULL, NULL, 'slack', 'pending', 1, 0, 1798187983.9014034);
INSERT INTO public.outbox VALUES (44, 'd17221926e990cde', 9, NULL, NULL, 'slack:dm-owner:', NULL, 'd17221926e990cde', '{"message_id":"d17221926e990cde","sent":1798187983.3286445,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187983.2419102);
INSERT INTO public.outbox VALUES (38, 'e4c82399ef8f615a', 8, '5397e9bc5997de0a', NULL, 'slack:dm-code_tapping:', NULL, 'e4c82399ef8f615a', '{"message_id":"e4c82399ef8f615a","sent":1798187982.8625581,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187982.8451443);
INSERT INTO public.outbox VALUES (43, 'e46560c903241854', 9, NULL, NULL, 'slack:dm-owner: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187983.2419102);
INSERT INTO public.outbox VALUES (42, 'ee0fc1bbe77b1d5b', 9, NULL, NULL, 'slack:dm-owner:', NULL, 'ee0fc1bbe77b1d5b', '{"message_id":"ee0fc1bbe77b1d5b","sent":1798187983.2141953,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187983.1754293);
INSERT INTO public.outbox VALUES (47, '38298e7bd9312074', 13, 'b8200718d429bf3a', NULL, 'slack:dm-reply_pending:', NULL, '38298e7bd9312074', '{"message_id":"38298e7bd9312074","sent":1798187983.7267175,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187983.6633549);
INSERT INTO public.outbox VALUES (37, '76971779ae6387dd', 8, NULL, NULL, 'slack:dm-code_tapping: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187982.815414);
INSERT INTO public.outbox VALUES (25, '62bac6792f30fafc', 5, 'cc7a021aabdb2c60', NULL, 'slack:dm-research_done:', NULL, '62bac6792f30fafc', '{"message_id":"62bac6792f30fafc","sent":1798187981.2914908,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187981.241819);
INSERT INTO public.outbox VALUES (26, 'bdf32f70350e428d', 6, 'e0b7948f015493f3', NULL, 'slack:dm-research_typing:', NULL, 'bdf32f70350e428d', '{"message_id":"bdf32f70350e428d","sent":1798187981.4058025,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187981.327749);
INSERT INTO public.outbox VALUES (30, 'a82765f43148e325', 7, NULL, NULL, 'slack:dm-code_done: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187982.0562224);
INSERT INTO public.outbox VALUES (34, '623147a18865564f', 7, '03e9e12d5cdd9a89', NULL, 'slack:dm-code_done:', NULL, '623147a18865564f', '{"message_id":"623147a18865564f","sent":1798187982.7535834,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187982.7333086);
INSERT INTO public.outbox VALUES (40, 'e050518f23400306', 9, NULL, NULL, 'slack:dm-owner:', NULL, 'e050518f23400306', '{"message_id":"e050518f23400306","sent":1798187983.0791333,"has_controls":true,"handle":""}', 'slack', 'done', 1, 0, 1798187982.9121928);
INSERT INTO public.outbox VALUES (45, '3fed6bd921d7e2fa', 9, NULL, 9, 'slack:dm-owner:', NULL, '3fed6bd921d7e2fa', '{"message_id":"3fed6bd921d7e2fa","sent":1798187983.4706955,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187983.4062493);
INSERT INTO public.outbox VALUES (48, '1681b98819f03132', 14, '928e89a5b9837728', NULL, 'slack:dm-code_working:', NULL, '1681b98819f03132', '{"message_id":"1681b98819f03132","sent":1798187983.7950451,"has_controls":false,"handle":""}', 'slack', 'done', 1, 0, 1798187983.7595985);
INSERT INTO public.outbox VALUES (49, 'a69fbec63c57e235', 14, NULL, NULL, 'slack:dm-code_working: edits', NULL, NULL, NULL, 'slack', 'done', 0, 0, 1798187983.8140242);
INSERT INTO public.owners VALUES (9, 9);
INSERT INTO public.people VALUES ('298a1a2ab6aa36c4', 5, NULL, true, 1798187977.5101442);
INSERT INTO public.people VALUES ('f540ff3c60b0479a', 2, NULL, true, 1798187978.3836663);
INSERT INTO public.people VALUES ('29cbfa4e7a4eb1e8', 3, NULL, true, 1798187978.5971942);
INSERT INTO public.people VALUES ('1b1a14ec61090954', 3, NULL, true, 1798187978.9064283);
INSERT INTO public.people VALUES ('898227d6570921a8', 6, NULL, true, 1798187979.1232696);
INSERT INTO public.people VALUES ('983e73ecdfda03ff', 2, NULL, true, 1798187981.3091245);
INSERT INTO public.people VALUES ('7acbe6581dc122e5', 2, NULL, true, 1798187981.9929054);
INSERT INTO public.people VALUES ('2b4f73071f6edc6b', 2, NULL, true, 1798187982.7684472);
INSERT INTO public.people VALUES ('b64167bb3802ae69', 4, NULL, true, 1798187982.890299);
INSERT INTO public.people VALUES ('d808762f1dbeb4b4', 0, NULL, true, 1798187983.2419102);
INSERT INTO public.people VALUES ('f8d7399795b4a4e3', 0, NULL, true, 1798187983.2419102);
INSERT INTO public.people VALUES ('5780ca011bfceb52', 1, NULL, true, 1798187983.4936965);
INSERT INTO public.people VALUES ('c055f5788d1a3b1b', 1, NULL, true, 1798187983.7410338);
INSERT INTO public.people VALUES ('3250a60f3a05e413', 2, NULL, true, 1798187983.6427073);
INSERT INTO public.procrastinate_events VALUES (149, 75, 'scheduled', '2026-12-27 08:39:44+00');
INSERT INTO public.procrastinate_events VALUES (150, 75, 'deferred', '2026-12-25 08:39:43.352835+00');
INSERT INTO public.procrastinate_events VALUES (151, 76, 'scheduled', '2026-12-27 08:39:44+00');
INSERT INTO public.procrastinate_events VALUES (152, 76, 'deferred', '2026-12-25 08:39:43.387794+00');
INSERT INTO public.procrastinate_events VALUES (166, 84, 'deferred', '2026-12-25 08:39:43.772551+00');
INSERT INTO public.procrastinate_events VALUES (167, 84, 'started', '2026-12-25 08:39:43.782271+00');
INSERT INTO public.procrastinate_events VALUES (173, 87, 'deferred', '2026-12-25 08:39:43.940747+00');
INSERT INTO public.procrastinate_events VALUES (174, 87, 'started', '2026-12-25 08:39:43.954541+00');
INSERT INTO public.procrastinate_events VALUES (175, 84, 'scheduled', '2026-12-25 08:39:43.976955+00');
INSERT INTO public.procrastinate_events VALUES (176, 84, 'deferred_for_retry', '2026-12-25 08:39:43.97765+00');
INSERT INTO public.procrastinate_events VALUES (177, 84, 'scheduled', '2026-12-25 08:39:43.976955+00');
INSERT INTO public.procrastinate_events VALUES (178, 87, 'scheduled', '2026-12-25 08:39:46.993481+00');
INSERT INTO public.procrastinate_events VALUES (179, 87, 'deferred_for_retry', '2026-12-25 08:39:46.994002+00');
INSERT INTO public.procrastinate_events VALUES (180, 87, 'scheduled', '2026-12-25 08:39:46.993481+00');
INSERT INTO public.procrastinate_jobs VALUES (75, 'hearout.chores.slack', 'hearout.wake', 0, NULL, NULL, '{"lane": "slack bulk", "queue": "chores", "station": "slack"}', 'todo', '2026-12-27 08:39:44+00', 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (76, 'hearout.chores.slack', 'hearout.wake', 0, NULL, NULL, '{"lane": "slack bulk", "queue": "chores", "station": "slack"}', 'todo', '2026-12-27 08:39:44+00', 0, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (84, 'hearout.jobs.slack', 'hearout.work', 0, 'hearout.jobs.3', NULL, '{"lane": "3", "queue": "jobs", "station": "slack"}', 'todo', '2026-12-25 08:39:43.976955+00', 1, false, NULL);
INSERT INTO public.procrastinate_jobs VALUES (87, 'hearout.replies.slack', 'hearout.work', 0, 'hearout.replies.slack:dm-reply_pending:', NULL, '{"lane": "slack:dm-reply_pending:", "queue": "replies", "station": "slack"}', 'todo', '2026-12-25 08:39:46.993481+00', 1, false, NULL);
INSERT INTO public.runs VALUES ('e0b7948f015493f3', '983e73ecdfda03ff', 'research', 1, 1, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"format":1,"stage":"asking","request":"","goals":[{"topic":"Noise","status":"in_progress","questions":2,"ending":null},{"topic":"Light","status":"pending","questions":0,"ending":null}],"insights":[{"type":"pain_point","details":"Said: The lift rattles beside my desk.","topic":"Noise","quote":"The lift rattles beside my desk","answer":{"node":"Q1","visit":1}}],"strategic_history":[{"topic":"Noise","strategy":"deep_dive","focus":""},{"topic":"Noise","strategy":"comparative","focus":"Ask when."}],"topics_discussed":["Noise"],"turn_topic":"Noise","questions":[{"node":"Q1","text":"What about cecf438637c475a655669681463f3f?","topic":"Noise","planned":false},{"node":"Q2","text":"What about e86e73c3116201628691363dc35751?","topic":"Noise","planned":false}],"additions":0,"recent":[{"node":"Q1","asked":{"node":"Q1","text":"What about cecf438637c475a655669681463f3f?","topic":"Noise","planned":false},"words":"The lift rattles beside my desk.","refusals":0}],"unanalysed":[],"summary":[]}', 1, '{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"}', 400, 1798187981.327749, 1798187981.8343494, NULL, NULL);
INSERT INTO public.runs VALUES ('bb27e11797db4936', '298a1a2ab6aa36c4', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'completed', 'Done', '{"user:flowchart":{"format":1,"nodes":["Q1","Q2","Q3","Q5"],"visits":[1,1,1,1],"values":["Otters",4,"Plus","Nowhere, Zo\u00eb\u2019s"],"last":["Q5",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"}', 300, 1798187977.6343517, 1798187978.3316429, 1798187978.3316429, NULL);
INSERT INTO public.runs VALUES ('4ee783626675ae5f', 'f540ff3c60b0479a', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1"],"visits":[1],"values":["Herons"],"last":["Q1",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"}', 200, 1798187978.4094715, 1798187978.5296607, NULL, NULL);
INSERT INTO public.runs VALUES ('a5cb915b5f5de99b', '29cbfa4e7a4eb1e8', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1","Q2"],"visits":[1,1],"values":["Voles",12],"last":["Q2",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"}', 200, 1798187978.616214, 1798187978.8506489, NULL, NULL);
INSERT INTO public.runs VALUES ('5900fcda5b2a989d', '1b1a14ec61090954', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1"],"visits":[1],"values":["Wrens"],"last":["Q1",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, NULL, 200, 1798187978.9239404, 1798187979.018018, NULL, NULL);
INSERT INTO public.runs VALUES ('341d0e220142c2a8', '5780ca011bfceb52', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":[],"visits":[],"values":[],"last":null,"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"}', 100, 1798187983.5411174, 1798187983.5411174, NULL, NULL);
INSERT INTO public.runs VALUES ('cc7a021aabdb2c60', '898227d6570921a8', 'research', 1, 1, 1, false, NULL, NULL, NULL, NULL, NULL, 'completed', NULL, '{"format":1,"stage":"done","request":"","goals":[{"topic":"Noise","status":"completed","questions":2,"ending":"out_of_questions"},{"topic":"Light","status":"completed","questions":2,"ending":"out_of_questions"}],"insights":[{"type":"pain_point","details":"Said: The printer by desk 0 hums all through","topic":"Noise","quote":"The printer by desk 0 hums all through","answer":{"node":"Q1","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 1 hums all through","topic":"Noise","quote":"The printer by desk 1 hums all through","answer":{"node":"Q2","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 2 hums all through","topic":"Noise","quote":"The printer by desk 2 hums all through","answer":{"node":"Q3","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 3 hums all through","topic":"Noise","quote":"The printer by desk 3 hums all through","answer":{"node":"Q4","visit":1}}],"strategic_history":[{"topic":"Noise","strategy":"deep_dive","focus":""},{"topic":"Noise","strategy":"comparative","focus":"Ask when."},{"topic":"Light","strategy":"deep_dive","focus":""},{"topic":"Light","strategy":"comparative","focus":"Ask when."}],"topics_discussed":["Noise","Light"],"turn_topic":"Noise","questions":[{"node":"Q1","text":"What about cecf438637c475a655669681463f3f?","topic":"Noise","planned":false},{"node":"Q2","text":"What about 3f4d104d19f5ac9863d0fd36bfe7f8?","topic":"Noise","planned":false},{"node":"Q3","text":"What about a5f461931fbc258d0c56c9995824de?","topic":"Light","planned":false},{"node":"Q4","text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","topic":"Light","planned":false},{"node":"summary1","text":"Is that right? If not, tell me what to correct or add.","topic":null,"planned":false}],"additions":0,"recent":[{"node":"Q3","asked":{"node":"Q3","text":"What about a5f461931fbc258d0c56c9995824de?","topic":"Light","planned":false},"words":"The printer by desk 2 hums all through the day.","refusals":0},{"node":"Q4","asked":{"node":"Q4","text":"What about 397285b7e59bddd0a35b5adc2dd2d5?","topic":"Light","planned":false},"words":"The printer by desk 3 hums all through the day.","refusals":0}],"unanalysed":[],"summary":[{"type":"pain_point","details":"Said: The printer by desk 0 hums all through","topic":"Noise","quote":"The printer by desk 0 hums all through","answer":{"node":"Q1","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 1 hums all through","topic":"Noise","quote":"The printer by desk 1 hums all through","answer":{"node":"Q2","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 2 hums all through","topic":"Noise","quote":"The printer by desk 2 hums all through","answer":{"node":"Q3","visit":1}},{"type":"pain_point","details":"Said: The printer by desk 3 hums all through","topic":"Noise","quote":"The printer by desk 3 hums all through","answer":{"node":"Q4","visit":1}}]}', 1, '{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"}', 1200, 1798187979.1414819, 1798187981.241819, 1798187981.13754, NULL);
INSERT INTO public.runs VALUES ('03e9e12d5cdd9a89', '7acbe6581dc122e5', 'code', NULL, NULL, 1, false, NULL, NULL, NULL, NULL, NULL, 'completed', 'passed', '{"code":{"format":1,"stage":"done","request":"sum the even numbers","readings":[],"chosen":"","research":{"readings":["Sum the even numbers"],"ambiguous":false,"interface":"def total(numbers)","requirements":["Odd numbers are left out"],"edge_cases":["[] gives 0"]},"sources":[],"changes":[],"change":"","result":{"attempt":{"code":"def total(numbers):\n    return sum(n for n in numbers if n % 2 == 0)\n\nif __name__ == \"__main__\":\n    print(total([2, 4]))\n","tests":"from main import total\ndef test_empty():\n    assert total([]) == 0\ndef test_mixed():\n    assert total([1, 2]) == 2\n","verdict":{"problems":[],"cases":[{"name":"test_main.py::test_empty","outcome":"passed","message":""},{"name":"test_main.py::test_mixed","outcome":"passed","message":""}],"coverage":100.0,"missed":{},"lint":[],"program_output":"6\n","program_failed":false,"test_output":"============================= test session starts ==============================\ncollecting ... collected 2 items\n\ntest_main.py::test_empty PASSED                                  [ 50%]\ntest_main.py::test_mixed PASSED                                  [100%]\n\n============================== 2 passed in 0.05s ===============================\n"}},"passes":1,"stopped":"","changed":[],"dropped":[],"same_code":false}}}', 1, '{"platform":"slack","installation":"team","channel":"dm-code_done","thread":"","room":"direct"}', 300, 1798187982.005867, 1798187982.7333086, 1798187982.7333086, NULL);
INSERT INTO public.runs VALUES ('5397e9bc5997de0a', '2b4f73071f6edc6b', 'code', NULL, NULL, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"code":{"format":1,"stage":"choosing","request":"add and even number","readings":["Sum the even numbers","Odd or even?"],"chosen":"","research":{"readings":["Sum the even numbers","Odd or even?"],"ambiguous":true,"interface":"def total(numbers)","requirements":["Odd numbers are left out"],"edge_cases":["[] gives 0"]},"sources":[],"changes":[],"change":"","result":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-code_tapping","thread":"","room":"direct"}', 100, 1798187982.7810905, 1798187982.8451443, NULL, NULL);
INSERT INTO public.runs VALUES ('928e89a5b9837728', 'c055f5788d1a3b1b', 'code', NULL, NULL, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"code":{"format":1,"stage":"working","request":"total of the even numbers","readings":[],"chosen":"","research":null,"sources":[],"changes":[],"change":"","result":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-code_working","thread":"","room":"direct"}', 0, 1798187983.7595985, 1798187983.7595985, NULL, NULL);
INSERT INTO public.runs VALUES ('b8200718d429bf3a', '3250a60f3a05e413', 'flowchart', 2, 2, 1, false, NULL, NULL, NULL, NULL, NULL, 'in_progress', NULL, '{"user:flowchart":{"format":1,"nodes":["Q1"],"visits":[1],"values":["Badgers"],"last":["Q1",1],"changing":null,"unsaid":false,"offer":null,"follow_up":null}}', 1, '{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"}', 200, 1798187983.6633549, 1798187983.9014034, NULL, NULL);
INSERT INTO public.seats VALUES (9, 'slack:dm-owner:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-owner","thread":"","room":"direct"}', NULL, false, false, 'mold27', 1798187983.158745);
INSERT INTO public.seats VALUES (1, 'slack:dm-chart_done:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-chart_done","thread":"","room":"direct"}', 'bb27e11797db4936', false, false, 'mold4', 1798187977.5100343);
INSERT INTO public.seats VALUES (2, 'slack:general:t1', 'slack', '{"platform":"slack","installation":"team","channel":"general","thread":"t1","room":"thread"}', '4ee783626675ae5f', true, false, 'mold6', 1798187978.3835802);
INSERT INTO public.seats VALUES (3, 'discord:dm-chart_tapping:', 'discord', '{"platform":"discord","installation":"team","channel":"dm-chart_tapping","thread":"","room":"direct"}', 'a5cb915b5f5de99b', true, false, 'mold9', 1798187978.597151);
INSERT INTO public.seats VALUES (4, 'slack:dm-chart_paused:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-chart_paused","thread":"","room":"direct"}', NULL, false, false, 'mold12', 1798187978.906379);
INSERT INTO public.seats VALUES (14, 'slack:dm-code_working:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-code_working","thread":"","room":"direct"}', '928e89a5b9837728', true, false, 'mold30', 1798187983.7409897);
INSERT INTO public.seats VALUES (13, 'slack:dm-reply_pending:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-reply_pending","thread":"","room":"direct"}', 'b8200718d429bf3a', true, false, 'mold31', 1798187983.6426535);
INSERT INTO public.seats VALUES (12, 'slack:dm-message_pending:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-message_pending","thread":"","room":"direct"}', '341d0e220142c2a8', true, false, 'mold32', 1798187983.4936433);
INSERT INTO public.seats VALUES (5, 'slack:dm-research_done:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-research_done","thread":"","room":"direct"}', 'cc7a021aabdb2c60', false, false, 'mold17', 1798187979.123228);
INSERT INTO public.seats VALUES (6, 'slack:dm-research_typing:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-research_typing","thread":"","room":"direct"}', 'e0b7948f015493f3', true, false, 'mold20', 1798187981.3090787);
INSERT INTO public.seats VALUES (7, 'slack:dm-code_done:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-code_done","thread":"","room":"direct"}', '03e9e12d5cdd9a89', true, false, 'mold21', 1798187981.9928656);
INSERT INTO public.seats VALUES (8, 'slack:dm-code_tapping:', 'slack', '{"platform":"slack","installation":"team","channel":"dm-code_tapping","thread":"","room":"direct"}', '5397e9bc5997de0a', true, false, 'mold22', 1798187982.7684011);
INSERT INTO public.spending VALUES ('2026-12-25', '298a1a2ab6aa36c4', 300);
INSERT INTO public.spending VALUES ('2026-12-25', 'f540ff3c60b0479a', 200);
INSERT INTO public.spending VALUES ('2026-12-25', '29cbfa4e7a4eb1e8', 200);
INSERT INTO public.spending VALUES ('2026-12-25', '1b1a14ec61090954', 200);
INSERT INTO public.spending VALUES ('2026-12-25', '898227d6570921a8', 1200);
INSERT INTO public.spending VALUES ('2026-12-25', '983e73ecdfda03ff', 400);
INSERT INTO public.spending VALUES ('2026-12-25', '7acbe6581dc122e5', 300);
INSERT INTO public.spending VALUES ('2026-12-25', '2b4f73071f6edc6b', 100);
INSERT INTO public.spending VALUES ('2026-12-25', '5780ca011bfceb52', 100);
INSERT INTO public.spending VALUES ('2026-12-25', '3250a60f3a05e413', 200);
INSERT INTO public.spending VALUES ('2026-12-25', '', 3200);
INSERT INTO public.studies VALUES (9, 'published', 'slack:team', 'lunch', 'flowchart', 'Lunch', false, 'lunch.md', '', false, NULL, NULL, NULL, 1798187983.1080985);
INSERT INTO public.studies VALUES (1, 'file', '', 'desks', 'research', 'Desks', false, '/srv/hearout/studies/desks.yaml', 'desks', false, NULL, NULL, NULL, 1798187977.6543372);
INSERT INTO public.studies VALUES (2, 'file', '', 'signup', 'flowchart', 'Signup', false, '/srv/hearout/studies/signup.md', '', false, NULL, NULL, NULL, 1798187977.67392);
INSERT INTO public.studies VALUES (3, 'bundled', '', 'customer_onboarding', 'flowchart', 'Customer Onboarding', true, '/srv/hearout/flowcharts/examples/customer_onboarding.md', '', false, NULL, NULL, NULL, 1798187977.6967788);
INSERT INTO public.studies VALUES (4, 'bundled', '', 'health_intake', 'flowchart', 'Health Intake', true, '/srv/hearout/flowcharts/examples/health_intake.md', '', false, NULL, NULL, NULL, 1798187977.714539);
INSERT INTO public.studies VALUES (5, 'bundled', '', 'copilot_usage', 'research', 'Copilot usage', true, '/srv/hearout/goals/examples/copilot_usage.yaml', 'copilot_usage', false, NULL, NULL, NULL, 1798187977.7212856);
INSERT INTO public.studies VALUES (6, 'bundled', '', 'general', 'research', 'General interview', true, '/srv/hearout/goals/examples/general.yaml', 'general', false, NULL, NULL, NULL, 1798187977.7340422);
INSERT INTO public.studies VALUES (7, 'bundled', '', 'teams_collaboration', 'research', 'Teams collaboration', true, '/srv/hearout/goals/examples/teams_collaboration.yaml', 'teams_collaboration', false, NULL, NULL, NULL, 1798187977.7469046);
INSERT INTO public.transcript VALUES (1, 'bb27e11797db4936', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798187977.6343517);
INSERT INTO public.transcript VALUES (2, 'bb27e11797db4936', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798187977.6343517);
INSERT INTO public.transcript VALUES (3, 'bb27e11797db4936', 1, 'person', 'Otters', 'Q1', 1, 'slack:mold1', 1798187977.892448);
INSERT INTO public.transcript VALUES (4, 'bb27e11797db4936', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798187977.892448);
INSERT INTO public.transcript VALUES (5, 'bb27e11797db4936', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798187977.892448);
INSERT INTO public.transcript VALUES (6, 'bb27e11797db4936', 1, 'person', '4', 'Q2', 1, 'slack:mold2', 1798187977.9677672);
INSERT INTO public.transcript VALUES (7, 'bb27e11797db4936', 1, 'bot', 'Which plan do you want? (Basic/Plus)', 'Q3', 1, NULL, 1798187977.9677672);
INSERT INTO public.transcript VALUES (8, 'bb27e11797db4936', 1, 'person', 'Plus', 'Q3', 1, 'slack:mold3', 1798187978.2685113);
INSERT INTO public.transcript VALUES (9, 'bb27e11797db4936', 1, 'bot', 'Where does it hurt?', 'Q5', 1, NULL, 1798187978.2685113);
INSERT INTO public.transcript VALUES (10, 'bb27e11797db4936', 1, 'person', 'Nowhere, Zoë’s', 'Q5', 1, 'slack:mold4', 1798187978.3316429);
INSERT INTO public.transcript VALUES (11, 'bb27e11797db4936', 1, 'bot', 'Thank you.
All set.
All questions have been answered.', NULL, NULL, NULL, 1798187978.3316429);
INSERT INTO public.transcript VALUES (12, '4ee783626675ae5f', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798187978.4094715);
INSERT INTO public.transcript VALUES (13, '4ee783626675ae5f', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798187978.4094715);
INSERT INTO public.transcript VALUES (14, '4ee783626675ae5f', 1, 'person', 'Herons', 'Q1', 1, 'slack:mold6', 1798187978.5296607);
INSERT INTO public.transcript VALUES (15, '4ee783626675ae5f', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798187978.5296607);
INSERT INTO public.transcript VALUES (16, '4ee783626675ae5f', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798187978.5296607);
INSERT INTO public.transcript VALUES (17, 'a5cb915b5f5de99b', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798187978.616214);
INSERT INTO public.transcript VALUES (18, 'a5cb915b5f5de99b', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798187978.616214);
INSERT INTO public.transcript VALUES (19, 'a5cb915b5f5de99b', 1, 'person', 'Voles', 'Q1', 1, 'discord:mold8', 1798187978.758414);
INSERT INTO public.transcript VALUES (20, 'a5cb915b5f5de99b', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798187978.758414);
INSERT INTO public.transcript VALUES (21, 'a5cb915b5f5de99b', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798187978.758414);
INSERT INTO public.transcript VALUES (22, 'a5cb915b5f5de99b', 1, 'person', '12', 'Q2', 1, 'discord:mold9', 1798187978.8506489);
INSERT INTO public.transcript VALUES (23, 'a5cb915b5f5de99b', 1, 'bot', 'Do you need invoices? (Yes/No)', 'Q4', 1, NULL, 1798187978.8506489);
INSERT INTO public.transcript VALUES (24, '5900fcda5b2a989d', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798187978.9239404);
INSERT INTO public.transcript VALUES (25, '5900fcda5b2a989d', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798187978.9239404);
INSERT INTO public.transcript VALUES (26, '5900fcda5b2a989d', 1, 'person', 'Wrens', 'Q1', 1, 'slack:mold11', 1798187979.018018);
INSERT INTO public.transcript VALUES (27, '5900fcda5b2a989d', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798187979.018018);
INSERT INTO public.transcript VALUES (28, '5900fcda5b2a989d', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798187979.018018);
INSERT INTO public.transcript VALUES (29, 'cc7a021aabdb2c60', 1, 'bot', 'Desks
I''m an AI interviewer. I''ll ask up to 4 short questions.', NULL, NULL, NULL, 1798187979.1414819);
INSERT INTO public.transcript VALUES (30, 'cc7a021aabdb2c60', 1, 'bot', 'What about cecf438637c475a655669681463f3f?', 'Q1', 1, NULL, 1798187979.1414819);
INSERT INTO public.transcript VALUES (31, 'cc7a021aabdb2c60', 1, 'person', 'The printer by desk 0 hums all through the day.', 'Q1', 1, 'slack:mold14', 1798187979.6268861);
INSERT INTO public.transcript VALUES (32, 'cc7a021aabdb2c60', 1, 'bot', 'What about 3f4d104d19f5ac9863d0fd36bfe7f8?', 'Q2', 1, NULL, 1798187979.6268861);
INSERT INTO public.transcript VALUES (33, 'cc7a021aabdb2c60', 1, 'person', 'The printer by desk 1 hums all through the day.', 'Q2', 1, 'slack:mold15', 1798187980.1296127);
INSERT INTO public.transcript VALUES (34, 'cc7a021aabdb2c60', 1, 'bot', 'What about a5f461931fbc258d0c56c9995824de?', 'Q3', 1, NULL, 1798187980.1296127);
INSERT INTO public.transcript VALUES (35, 'cc7a021aabdb2c60', 1, 'person', 'The printer by desk 2 hums all through the day.', 'Q3', 1, 'slack:mold16', 1798187980.6259968);
INSERT INTO public.transcript VALUES (36, 'cc7a021aabdb2c60', 1, 'bot', 'What about 397285b7e59bddd0a35b5adc2dd2d5?', 'Q4', 1, NULL, 1798187980.6259968);
INSERT INTO public.transcript VALUES (37, 'cc7a021aabdb2c60', 1, 'person', 'The printer by desk 3 hums all through the day.', 'Q4', 1, 'slack:mold17', 1798187981.13754);
INSERT INTO public.transcript VALUES (38, 'cc7a021aabdb2c60', 1, 'bot', 'That was my last question. Here are the main points I noted:
Noise
1. Said: The printer by desk 0 hums all through
2. Said: The printer by desk 1 hums all through
3. Said: The printer by desk 2 hums all through
4. Said: The printer by desk 3 hums all through', NULL, NULL, NULL, 1798187981.13754);
INSERT INTO public.transcript VALUES (39, 'cc7a021aabdb2c60', 1, 'bot', 'Is that right? If not, tell me what to correct or add.', 'summary1', 1, NULL, 1798187981.13754);
INSERT INTO public.transcript VALUES (40, 'cc7a021aabdb2c60', 1, 'person', 'Looks right', 'summary1', 1, 'slack:mold18', 1798187981.241819);
INSERT INTO public.transcript VALUES (41, 'cc7a021aabdb2c60', 1, 'bot', 'Thank you for your time. Your answers are saved.', NULL, NULL, NULL, 1798187981.241819);
INSERT INTO public.transcript VALUES (42, 'e0b7948f015493f3', 1, 'bot', 'Desks
I''m an AI interviewer. I''ll ask up to 4 short questions.', NULL, NULL, NULL, 1798187981.327749);
INSERT INTO public.transcript VALUES (43, 'e0b7948f015493f3', 1, 'bot', 'What about cecf438637c475a655669681463f3f?', 'Q1', 1, NULL, 1798187981.327749);
INSERT INTO public.transcript VALUES (44, 'e0b7948f015493f3', 1, 'person', 'The lift rattles beside my desk.', 'Q1', 1, 'slack:mold20', 1798187981.8343494);
INSERT INTO public.transcript VALUES (45, 'e0b7948f015493f3', 1, 'bot', 'What about e86e73c3116201628691363dc35751?', 'Q2', 1, NULL, 1798187981.8343494);
INSERT INTO public.transcript VALUES (46, '03e9e12d5cdd9a89', 1, 'person', 'sum the even numbers', NULL, NULL, 'slack:mold21', 1798187982.005867);
INSERT INTO public.transcript VALUES (47, '03e9e12d5cdd9a89', 1, 'bot', 'Passed: 2 of 2 tests passed, 100% coverage, in 1 pass.
I read your request as: Sum the even numbers
The program printed:
6', NULL, NULL, NULL, 1798187982.7333086);
INSERT INTO public.transcript VALUES (48, '5397e9bc5997de0a', 1, 'person', 'add and even number', NULL, NULL, 'slack:mold22', 1798187982.7810905);
INSERT INTO public.transcript VALUES (49, '5397e9bc5997de0a', 1, 'bot', 'I can read that in more than one way. Which do you mean?', 'reading', 1, NULL, 1798187982.8451443);
INSERT INTO public.transcript VALUES (50, '341d0e220142c2a8', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798187983.5411174);
INSERT INTO public.transcript VALUES (51, '341d0e220142c2a8', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798187983.5411174);
INSERT INTO public.transcript VALUES (52, 'b8200718d429bf3a', 1, 'bot', 'Signup
Thank you.', NULL, NULL, NULL, 1798187983.6633549);
INSERT INTO public.transcript VALUES (53, 'b8200718d429bf3a', 1, 'bot', 'What is your team called?', 'Q1', 1, NULL, 1798187983.6633549);
INSERT INTO public.transcript VALUES (54, '928e89a5b9837728', 1, 'person', 'total of the even numbers', NULL, NULL, 'slack:mold30', 1798187983.7595985);
INSERT INTO public.transcript VALUES (55, 'b8200718d429bf3a', 1, 'person', 'Badgers', 'Q1', 1, 'slack:mold31', 1798187983.9014034);
INSERT INTO public.transcript VALUES (56, 'b8200718d429bf3a', 1, 'bot', 'Thank you.', NULL, NULL, NULL, 1798187983.9014034);
INSERT INTO public.transcript VALUES (57, 'b8200718d429bf3a', 1, 'bot', 'How many people are in it?', 'Q2', 1, NULL, 1798187983.9014034);
INSERT INTO public.versions VALUES (1, 1, 1, '\x7469746c653a204465736b730a666f6c6c6f775f7570733a20310a746f706963733a205b4e6f6973652c204c696768745d0a', '{"format": 1, "key": "desks", "goals": [{"topic": "Noise", "covered_when": "", "question": ""}, {"topic": "Light", "covered_when": "", "question": ""}], "settings": {"id": null, "title": "Desks", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": ["desks"], "introduction": "", "follow_ups": 1, "turn_budget": null}', 1798187977.6543372);
INSERT INTO public.versions VALUES (2, 2, 1, '\x2d2d2d0a7469746c653a205369676e75700a2d2d2d0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b225768617420697320796f7572207465616d2063616c6c65643f225d202d2d3e2051325b22486f77206d616e792070656f706c652061726520696e2069743f225d0a202020205132202d2d3e7c223c203130227c2051335b22576869636820706c616e20646f20796f752077616e743f202842617369632f506c757329225d0a202020205132202d2d3e7c223e3d203130227c2051345b22446f20796f75206e65656420696e766f696365733f20285965732f4e6f29225d0a202020205133202d2d3e2051355b22576865726520646f657320697420687572743f225d0a202020205134202d2d3e2051350a202020205135202d2d3e20446f6e655b22416c6c207365742e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What is your team called?","line":6,"shape":"square","link":null},{"id":"Q2","text":"How many people are in it?","line":6,"shape":"square","link":null},{"id":"Q3","text":"Which plan do you want? (Basic/Plus)","line":7,"shape":"square","link":null},{"id":"Q4","text":"Do you need invoices? (Yes/No)","line":8,"shape":"square","link":null},{"id":"Q5","text":"Where does it hurt?","line":9,"shape":"square","link":null},{"id":"Done","text":"All set.","line":11,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":6,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3","label":"< 10","line":7,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q4","label":">= 10","line":8,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3","target":"Q5","label":"","line":9,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q5","label":"","line":10,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Done","label":"","line":11,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":null,"title":"Signup","private":false,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Signup","persona":"a friendly, professional assistant","domain":"questionnaire","tone_notes":"","completion_message":"All questions have been answered.","start":null,"start_line":1,"questions":{}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What is your team called?","line":6,"link":null,"ask":{"text":"What is your team called?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"How many people are in it?","line":6,"link":null,"ask":{"text":"How many people are in it?","type":"number","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"< 10","target":"Q3","line":7,"condition":{"low":null,"high":10.0,"includes_low":true,"includes_high":false,"unit":""}},{"option":">= 10","target":"Q4","line":8,"condition":{"low":10.0,"high":null,"includes_low":true,"includes_high":true,"unit":""}}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3":{"id":"Q3","text":"Which plan do you want? (Basic/Plus)","line":7,"link":null,"ask":{"text":"Which plan do you want? (Basic/Plus)","type":"choice","options":["Basic","Plus"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q4":{"id":"Q4","text":"Do you need invoices? (Yes/No)","line":8,"link":null,"ask":{"text":"Do you need invoices? (Yes/No)","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q5":{"id":"Q5","text":"Where does it hurt?","line":9,"link":null,"ask":{"text":"Where does it hurt?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"All set.","line":11,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798187977.67392);
INSERT INTO public.versions VALUES (3, 3, 1, '\x2d2d2d0a69643a20637573746f6d65725f6f6e626f617264696e670a7469746c653a20437573746f6d6572204f6e626f617264696e670a706572736f6e613a20616e207570626561742067756964652066726f6d2074686520637573746f6d6572207465616d0a646f6d61696e3a2073657474696e672075702061206e657720637573746f6d65722773206163636f756e740a746f6e655f6e6f7465733a204b656570206974206c6967687420616e642073686f72742e2050726f6d697365206e6f206665617475726573206f722064617465732e0a636f6d706c6574696f6e5f6d6573736167653a205468616e6b7321205468617420697320616c6c207765206e65656420746f2073657420796f752075702e0a7175657374696f6e733a0a202051343a0a20202020747970653a2063686f696365730a202051353a0a2020202070726f62653a20310a202051363a0a20202020747970653a20656d61696c0a2020202068656c703a2057652073656e64207468652073657475702067756964652074686572652e0a2d2d2d0a0a2320437573746f6d6572206f6e626f617264696e670a0a416e206578616d706c65206f66206120666f726d2077697468207365766572616c206b696e6473206f6620616e737765722e204c6172676572207465616d73206765742061207175657374696f6e206f66207468656972206f776e2e0a0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b225768617420697320796f7572206f7267616e69736174696f6e2063616c6c65643f225d202d2d3e2051325b22486f77206d616e792070656f706c652077696c6c20757365207468652070726f647563743f225d0a202020205132202d2d3e7c22756e646572203235227c2051335f706c616e5b22576869636820706c616e20776f756c6420796f75206c696b6520746f20626567696e20776974683f2028467265652f5465616d29225d0a202020205132202d2d3e7c223235206f72206d6f7265227c2051335f63616c6c7b22576f756c6420796f75206c696b6520612073657475702063616c6c20776974682075733f227d0a2020202051335f63616c6c202d2d3e7c5965737c2043616c6c5b22476f6f642e2057652077696c6c207375676765737420736f6d652074696d657320627920656d61696c2e225d0a2020202051335f63616c6c202d2d3e7c4e6f7c2051340a2020202043616c6c202d2d3e2051340a2020202051335f706c616e202d2d3e2051345b22576869636820746f6f6c732073686f756c6420776520636f6e6e6563743f202843616c656e6461722f436861742f456d61696c2f46696c652073746f7261676529225d0a202020205134202d2d3e2051355b225768617420776f756c64206d616b6520796f7572206669727374206d6f6e7468206120737563636573733f225d0a202020205135202d2d3e2051365b225768617420697320796f757220776f726b20656d61696c20616464726573733f225d0a202020205136202d2d3e20446f6e655b22596f7572207365747570206775696465206973206e6578742e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What is your organisation called?","line":24,"shape":"square","link":null},{"id":"Q2","text":"How many people will use the product?","line":24,"shape":"square","link":null},{"id":"Q3_plan","text":"Which plan would you like to begin with? (Free/Team)","line":25,"shape":"square","link":null},{"id":"Q3_call","text":"Would you like a setup call with us?","line":26,"shape":"diamond","link":null},{"id":"Call","text":"Good. We will suggest some times by email.","line":27,"shape":"square","link":null},{"id":"Q4","text":"Which tools should we connect? (Calendar/Chat/Email/File storage)","line":30,"shape":"square","link":null},{"id":"Q5","text":"What would make your first month a success?","line":31,"shape":"square","link":null},{"id":"Q6","text":"What is your work email address?","line":32,"shape":"square","link":null},{"id":"Done","text":"Your setup guide is next.","line":33,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":24,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_plan","label":"under 25","line":25,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_call","label":"25 or more","line":26,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_call","target":"Call","label":"Yes","line":27,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_call","target":"Q4","label":"No","line":28,"stroke":"normal","arrow":"arrow_point"},{"source":"Call","target":"Q4","label":"","line":29,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_plan","target":"Q4","label":"","line":30,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q5","label":"","line":31,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Q6","label":"","line":32,"stroke":"normal","arrow":"arrow_point"},{"source":"Q6","target":"Done","label":"","line":33,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":"customer_onboarding","title":"Customer Onboarding","private":false,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Customer Onboarding","persona":"an upbeat guide from the customer team","domain":"setting up a new customer''s account","tone_notes":"Keep it light and short. Promise no features or dates.","completion_message":"Thanks! That is all we need to set you up.","start":null,"start_line":1,"questions":{"Q4":{"type":"choices","optional":false,"min":null,"max":null,"help":"","probe":0,"line":9},"Q5":{"type":null,"optional":false,"min":null,"max":null,"help":"","probe":1,"line":11},"Q6":{"type":"email","optional":false,"min":null,"max":null,"help":"We send the setup guide there.","probe":0,"line":13}}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What is your organisation called?","line":24,"link":null,"ask":{"text":"What is your organisation called?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"How many people will use the product?","line":24,"link":null,"ask":{"text":"How many people will use the product?","type":"number","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"under 25","target":"Q3_plan","line":25,"condition":{"low":null,"high":25.0,"includes_low":true,"includes_high":false,"unit":""}},{"option":"25 or more","target":"Q3_call","line":26,"condition":{"low":25.0,"high":null,"includes_low":true,"includes_high":true,"unit":""}}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_plan":{"id":"Q3_plan","text":"Which plan would you like to begin with? (Free/Team)","line":25,"link":null,"ask":{"text":"Which plan would you like to begin with? (Free/Team)","type":"choice","options":["Free","Team"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_call":{"id":"Q3_call","text":"Would you like a setup call with us?","line":26,"link":null,"ask":{"text":"Would you like a setup call with us?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Call","line":27,"condition":null},{"option":"No","target":"Q4","line":28,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Call":{"id":"Call","text":"Good. We will suggest some times by email.","line":27,"link":null,"ask":null,"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q4":{"id":"Q4","text":"Which tools should we connect? (Calendar/Chat/Email/File storage)","line":30,"link":null,"ask":{"text":"Which tools should we connect? (Calendar/Chat/Email/File storage)","type":"choices","options":["Calendar","Chat","Email","File storage"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q5":{"id":"Q5","text":"What would make your first month a success?","line":31,"link":null,"ask":{"text":"What would make your first month a success?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":1},"decided":false,"branches":[],"onward":"Q6","after_skip":null,"caption":"","listed":[],"notes":[]},"Q6":{"id":"Q6","text":"What is your work email address?","line":32,"link":null,"ask":{"text":"What is your work email address?","type":"email","options":[],"optional":false,"minimum":null,"maximum":null,"help":"We send the setup guide there.","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"Your setup guide is next.","line":33,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798187977.6967788);
INSERT INTO public.versions VALUES (4, 4, 1, '\x2d2d2d0a69643a206865616c74685f696e74616b650a7469746c653a204865616c746820496e74616b650a706572736f6e613a20612063616c6d2c206b696e6420726563657074696f6e69737420617420612066616d696c7920636c696e69630a646f6d61696e3a206865616c746820696e74616b65206265666f72652061206669727374206170706f696e746d656e740a746f6e655f6e6f7465733a204265207761726d20616e642062726965662e204e657665722067697665206d65646963616c20616476696365206f72206775657373206174206120646961676e6f7369732e0a636f6d706c6574696f6e5f6d6573736167653a205468616e6b20796f752e20596f757220696e74616b6520697320636f6d706c6574652e0a707269766174653a20747275650a7175657374696f6e733a0a202051323a0a202020206d696e3a20300a202020206d61783a203132300a2020202068656c703a2050656f706c6520756e646572203138206e656564206120706172656e74206f7220677561726469616e206174207468652076697369742e0a202051373a0a202020206f7074696f6e616c3a20747275650a2d2d2d0a0a23204865616c746820696e74616b650a0a416e206578616d706c65206f66206120666f726d2e204974206272616e63686573206f6e206167652c20616e642061736b7320666f722064657461696c73206f6e6c792061667465722061207965732e0a0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b225768617420697320796f75722066756c6c206e616d653f225d202d2d3e2051325b22486f77206f6c642061726520796f753f225d0a202020205132202d2d3e7c223c203138227c2051335f677561726469616e5b225768617420697320746865206e616d65206f6620796f757220706172656e74206f7220677561726469616e3f225d0a202020205132202d2d3e7c223e3d203138227c2051335f736d6f6b657b22446f20796f7520736d6f6b65206f7220766170653f227d0a2020202051335f677561726469616e202d2d3e2051347b22446f20796f752074616b6520616e79206d65646963696e657320726567756c61726c793f227d0a2020202051335f736d6f6b65202d2d3e7c5965737c2051335f6f6674656e5b22486f77206f6674656e3f20284461696c792f5765656b6c792f4c657373206f6674656e29225d0a2020202051335f736d6f6b65202d2d3e7c4e6f7c2051340a2020202051335f6f6674656e202d2d3e2051340a202020205134202d2d3e7c5965737c2051345f77686963685b225768696368206d65646963696e657320646f20796f752074616b653f225d0a202020205134202d2d3e7c4e6f7c2051357b22446f20796f75206861766520616e7920616c6c6572676965733f227d0a2020202051345f7768696368202d2d3e2051350a202020205135202d2d3e7c5965737c2051355f77686963685b22576861742061726520796f7520616c6c657267696320746f3f225d0a202020205135202d2d3e7c4e6f7c2051365b225768617420697320746865206d61696e20726561736f6e20666f7220796f75722076697369743f225d0a2020202051355f7768696368202d2d3e2051360a202020205136202d2d3e2051375b22497320746865726520616e797468696e6720656c736520746861742077652073686f756c64206b6e6f773f225d0a202020205137202d2d3e20446f6e655b22546861742069732065766572797468696e67207765206e656564206265666f726520796f75722076697369742e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What is your full name?","line":24,"shape":"square","link":null},{"id":"Q2","text":"How old are you?","line":24,"shape":"square","link":null},{"id":"Q3_guardian","text":"What is the name of your parent or guardian?","line":25,"shape":"square","link":null},{"id":"Q3_smoke","text":"Do you smoke or vape?","line":26,"shape":"diamond","link":null},{"id":"Q4","text":"Do you take any medicines regularly?","line":27,"shape":"diamond","link":null},{"id":"Q3_often","text":"How often? (Daily/Weekly/Less often)","line":28,"shape":"square","link":null},{"id":"Q4_which","text":"Which medicines do you take?","line":31,"shape":"square","link":null},{"id":"Q5","text":"Do you have any allergies?","line":32,"shape":"diamond","link":null},{"id":"Q5_which","text":"What are you allergic to?","line":34,"shape":"square","link":null},{"id":"Q6","text":"What is the main reason for your visit?","line":35,"shape":"square","link":null},{"id":"Q7","text":"Is there anything else that we should know?","line":37,"shape":"square","link":null},{"id":"Done","text":"That is everything we need before your visit.","line":38,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":24,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_guardian","label":"< 18","line":25,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Q3_smoke","label":">= 18","line":26,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_guardian","target":"Q4","label":"","line":27,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_smoke","target":"Q3_often","label":"Yes","line":28,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_smoke","target":"Q4","label":"No","line":29,"stroke":"normal","arrow":"arrow_point"},{"source":"Q3_often","target":"Q4","label":"","line":30,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q4_which","label":"Yes","line":31,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4","target":"Q5","label":"No","line":32,"stroke":"normal","arrow":"arrow_point"},{"source":"Q4_which","target":"Q5","label":"","line":33,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Q5_which","label":"Yes","line":34,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5","target":"Q6","label":"No","line":35,"stroke":"normal","arrow":"arrow_point"},{"source":"Q5_which","target":"Q6","label":"","line":36,"stroke":"normal","arrow":"arrow_point"},{"source":"Q6","target":"Q7","label":"","line":37,"stroke":"normal","arrow":"arrow_point"},{"source":"Q7","target":"Done","label":"","line":38,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":"health_intake","title":"Health Intake","private":true,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Health Intake","persona":"a calm, kind receptionist at a family clinic","domain":"health intake before a first appointment","tone_notes":"Be warm and brief. Never give medical advice or guess at a diagnosis.","completion_message":"Thank you. Your intake is complete.","start":null,"start_line":1,"questions":{"Q2":{"type":null,"optional":false,"min":0.0,"max":120.0,"help":"People under 18 need a parent or guardian at the visit.","probe":0,"line":10},"Q7":{"type":null,"optional":true,"min":null,"max":null,"help":"","probe":0,"line":14}}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What is your full name?","line":24,"link":null,"ask":{"text":"What is your full name?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"How old are you?","line":24,"link":null,"ask":{"text":"How old are you?","type":"number","options":[],"optional":false,"minimum":0.0,"maximum":120.0,"help":"People under 18 need a parent or guardian at the visit.","probe":0},"decided":false,"branches":[{"option":"< 18","target":"Q3_guardian","line":25,"condition":{"low":null,"high":18.0,"includes_low":true,"includes_high":false,"unit":""}},{"option":">= 18","target":"Q3_smoke","line":26,"condition":{"low":18.0,"high":null,"includes_low":true,"includes_high":true,"unit":""}}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_guardian":{"id":"Q3_guardian","text":"What is the name of your parent or guardian?","line":25,"link":null,"ask":{"text":"What is the name of your parent or guardian?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_smoke":{"id":"Q3_smoke","text":"Do you smoke or vape?","line":26,"link":null,"ask":{"text":"Do you smoke or vape?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Q3_often","line":28,"condition":null},{"option":"No","target":"Q4","line":29,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q4":{"id":"Q4","text":"Do you take any medicines regularly?","line":27,"link":null,"ask":{"text":"Do you take any medicines regularly?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Q4_which","line":31,"condition":null},{"option":"No","target":"Q5","line":32,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q3_often":{"id":"Q3_often","text":"How often? (Daily/Weekly/Less often)","line":28,"link":null,"ask":{"text":"How often? (Daily/Weekly/Less often)","type":"choice","options":["Daily","Weekly","Less often"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q4","after_skip":null,"caption":"","listed":[],"notes":[]},"Q4_which":{"id":"Q4_which","text":"Which medicines do you take?","line":31,"link":null,"ask":{"text":"Which medicines do you take?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q5","after_skip":null,"caption":"","listed":[],"notes":[]},"Q5":{"id":"Q5","text":"Do you have any allergies?","line":32,"link":null,"ask":{"text":"Do you have any allergies?","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[{"option":"Yes","target":"Q5_which","line":34,"condition":null},{"option":"No","target":"Q6","line":35,"condition":null}],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]},"Q5_which":{"id":"Q5_which","text":"What are you allergic to?","line":34,"link":null,"ask":{"text":"What are you allergic to?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q6","after_skip":null,"caption":"","listed":[],"notes":[]},"Q6":{"id":"Q6","text":"What is the main reason for your visit?","line":35,"link":null,"ask":{"text":"What is the main reason for your visit?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q7","after_skip":null,"caption":"","listed":[],"notes":[]},"Q7":{"id":"Q7","text":"Is there anything else that we should know?","line":37,"link":null,"ask":{"text":"Is there anything else that we should know?","type":"text","options":[],"optional":true,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"That is everything we need before your visit.","line":38,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798187977.714539);
INSERT INTO public.versions VALUES (5, 5, 1, '\x69643a20636f70696c6f745f75736167650a7469746c653a20436f70696c6f742075736167650a6b6579776f7264733a205b636f70696c6f742c2061692c206172746966696369616c20696e74656c6c6967656e63655d0a696e74726f64756374696f6e3a20492764206c696b6520746f206865617220686f7720436f70696c6f74206973207265616c6c79206265696e67207573656420776865726520796f7520776f726b2c2074686520676f6f6420616e6420746865206261642e0a7475726e5f6275646765743a2031350a746f706963733a0a20202d20746f7069633a20457665727964617920436f70696c6f74205573650a202020207175657374696f6e3a20576861742064696420796f75206f7220796f757220636f6c6c656167756573206c6173742075736520436f70696c6f7420666f723f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e6520726563656e74207461736b2c2077686f2064696420697420616e6420686f77206974207475726e6564206f75742e0a20202d20746f7069633a20436f70696c6f742041646f7074696f6e2042617272696572730a202020207175657374696f6e3a20576861742c20696620616e797468696e672c206b656570732070656f706c652066726f6d207573696e6720436f70696c6f74206d6f72653f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865206d61696e206f62737461636c6520616e64206f6e65206f63636173696f6e207768656e20697420676f7420696e20746865207761792e0a20202d20746f7069633a20414920547275737420616e6420536563757269747920436f6e6365726e730a202020207175657374696f6e3a20486f7720646f20796f7520646563696465207768617420436f70696c6f742063616e206265207472757374656420776974683f0a20202020636f76657265645f7768656e3a205765206b6e6f772077686174207468657920776f756c64206e6f742067697665206974206f722062656c696576652066726f6d2069742c20616e64207768792e0a20202d20746f7069633a20456666656374206f6e2054696d6520616e64205175616c6974790a202020207175657374696f6e3a205768617420646966666572656e63652c20696620616e792c2068617320436f70696c6f74206d61646520746f2074686520776f726b3f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e65207461736b20617320697420776173206265666f726520616e64206173206974206973206e6f772e0a20202d20746f7069633a20547261696e696e6720616e6420537570706f72740a202020207175657374696f6e3a20486f77206469642070656f706c65206c6561726e20746f2075736520436f70696c6f743f0a20202020636f76657265645f7768656e3a205765206b6e6f7720776861742068656c702074686572652077617320616e64207768617420776173206d697373696e672e0a20202d20746f7069633a20556e6d6574204e656564730a202020207175657374696f6e3a2057686174206861766520796f752077616e74656420436f70696c6f7420746f20646f207468617420697420636f756c64206e6f743f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e65206e65656420616e6420686f77206974206973206d657420746f6461792e0a', '{"format": 1, "key": "copilot_usage", "goals": [{"topic": "Everyday Copilot Use", "covered_when": "We know one recent task, who did it and how it turned out.", "question": "What did you or your colleagues last use Copilot for?"}, {"topic": "Copilot Adoption Barriers", "covered_when": "We know the main obstacle and one occasion when it got in the way.", "question": "What, if anything, keeps people from using Copilot more?"}, {"topic": "AI Trust and Security Concerns", "covered_when": "We know what they would not give it or believe from it, and why.", "question": "How do you decide what Copilot can be trusted with?"}, {"topic": "Effect on Time and Quality", "covered_when": "We know one task as it was before and as it is now.", "question": "What difference, if any, has Copilot made to the work?"}, {"topic": "Training and Support", "covered_when": "We know what help there was and what was missing.", "question": "How did people learn to use Copilot?"}, {"topic": "Unmet Needs", "covered_when": "We know one need and how it is met today.", "question": "What have you wanted Copilot to do that it could not?"}], "settings": {"id": "copilot_usage", "title": "Copilot usage", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": ["copilot", "ai", "artificial intelligence"], "introduction": "I''d like to hear how Copilot is really being used where you work, the good and the bad.", "follow_ups": 2, "turn_budget": 15}', 1798187977.7212856);
INSERT INTO public.versions VALUES (6, 6, 1, '\x69643a2067656e6572616c0a7469746c653a2047656e6572616c20696e746572766965770a6b6579776f7264733a205b5d0a696e74726f64756374696f6e3a20492764206c696b6520746f20686561722061626f757420796f757220776f726b2c207768617420676f65732077656c6c20616e642077686174206765747320696e20746865207761792e0a746f706963733a0a20202d20746f7069633a20596f757220776f726b0a202020207175657374696f6e3a20576861742061726520796f7520776f726b696e67206f6e20617420746865206d6f6d656e743f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865697220726f6c6520616e642077686174206120757375616c2064617920686f6c64732e0a20202d20746f7069633a2057686174206765747320696e20746865207761790a202020207175657374696f6e3a20576861742c20696620616e797468696e672c206d61646520796f757220776f726b2068617264657220726563656e746c793f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e6520646966666963756c74792c20616e206f63636173696f6e207768656e2069742063616d6520757020616e64207768617420697420636f73742e0a20202d20746f7069633a205768617420776f726b732077656c6c0a202020207175657374696f6e3a20576861742068617320676f6e652077656c6c20726563656e746c793f0a20202020636f76657265645f7768656e3a205765206b6e6f77206f6e65207375636365737320616e642077686174206d61646520697420706f737369626c652e0a20202d20746f7069633a205768617420796f7520776f756c64206368616e67650a202020207175657374696f6e3a20496620796f7520636f756c64206368616e6765206f6e65207468696e672061626f757420686f7720796f7520776f726b2c207768617420776f756c642069742062653f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865206368616e676520616e6420776879206974206d61747465727320746f207468656d2e0a', '{"format": 1, "key": "general", "goals": [{"topic": "Your work", "covered_when": "We know their role and what a usual day holds.", "question": "What are you working on at the moment?"}, {"topic": "What gets in the way", "covered_when": "We know one difficulty, an occasion when it came up and what it cost.", "question": "What, if anything, made your work harder recently?"}, {"topic": "What works well", "covered_when": "We know one success and what made it possible.", "question": "What has gone well recently?"}, {"topic": "What you would change", "covered_when": "We know the change and why it matters to them.", "question": "If you could change one thing about how you work, what would it be?"}], "settings": {"id": "general", "title": "General interview", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": [], "introduction": "I''d like to hear about your work, what goes well and what gets in the way.", "follow_ups": 2, "turn_budget": null}', 1798187977.7340422);
INSERT INTO public.versions VALUES (9, 9, 1, '\x2d2d2d0a7469746c653a204c756e63680a2d2d2d0a6060606d65726d6169640a666c6f7763686172742054440a2020202051315b22576861742064696420796f75206561743f225d202d2d3e2051325b22576f756c6420796f752065617420697420616761696e3f20285965732f4e6f29225d202d2d3e20446f6e655b22456e6a6f792e225d0a6060600a', '{"format":1,"graph":{"nodes":[{"id":"Q1","text":"What did you eat?","line":6,"shape":"square","link":null},{"id":"Q2","text":"Would you eat it again? (Yes/No)","line":6,"shape":"square","link":null},{"id":"Done","text":"Enjoy.","line":6,"shape":"square","link":null}],"edges":[{"source":"Q1","target":"Q2","label":"","line":6,"stroke":"normal","arrow":"arrow_point"},{"source":"Q2","target":"Done","label":"","line":6,"stroke":"normal","arrow":"arrow_point"}],"subgraphs":[],"direction":"TB"},"front":{"settings":{"id":null,"title":"Lunch","private":false,"anonymous":false,"audience":"everyone","consent":null,"repeatable":false,"editable":true},"title":"Lunch","persona":"a friendly, professional assistant","domain":"questionnaire","tone_notes":"","completion_message":"All questions have been answered.","start":null,"start_line":1,"questions":{}},"start":"Q1","stops":{"Q1":{"id":"Q1","text":"What did you eat?","line":6,"link":null,"ask":{"text":"What did you eat?","type":"text","options":[],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Q2","after_skip":null,"caption":"","listed":[],"notes":[]},"Q2":{"id":"Q2","text":"Would you eat it again? (Yes/No)","line":6,"link":null,"ask":{"text":"Would you eat it again? (Yes/No)","type":"yes_no","options":["Yes","No"],"optional":false,"minimum":null,"maximum":null,"help":"","probe":0},"decided":false,"branches":[],"onward":"Done","after_skip":null,"caption":"","listed":[],"notes":[]},"Done":{"id":"Done","text":"Enjoy.","line":6,"link":null,"ask":null,"decided":false,"branches":[],"onward":null,"after_skip":null,"caption":"","listed":[],"notes":[]}}}', 1798187983.1080985);
INSERT INTO public.versions VALUES (7, 7, 1, '\x69643a207465616d735f636f6c6c61626f726174696f6e0a7469746c653a205465616d7320636f6c6c61626f726174696f6e0a6b6579776f7264733a205b7465616d732c206368616e6e656c732c20636f6c6c61626f726174696f6e5d0a696e74726f64756374696f6e3a20492764206c696b6520746f206865617220686f7720796f7520616e6420796f757220636f6c6c65616775657320776f726b20746f67657468657220696e205465616d732e0a746f706963733a0a20202d20746f7069633a20496e697469616c2055736572204f6e626f617264696e6720457870657269656e63650a202020207175657374696f6e3a2057686174207765726520796f757220666972737420646179732077697468205465616d73206c696b653f0a20202020636f76657265645f7768656e3a205765206b6e6f7720686f772074686579206c6561726e656420697420616e64206f6e65206d6f6d656e742074686174207761732065617379206f7220686172642e0a20202d20746f7069633a20436f6c6c61626f726174696f6e205061747465726e732077697468696e205465616d73204368616e6e656c730a202020207175657374696f6e3a20486f772064696420796f7572207465616d2075736520697473206368616e6e656c73206c617374207765656b3f0a20202020636f76657265645f7768656e3a205765206b6e6f77207768617420676f657320696e206368616e6e656c732c207768617420676f657320656c736577686572652c20616e64207768792e0a20202d20746f7069633a204d656574696e677320616e64204e6f74696669636174696f6e730a202020207175657374696f6e3a20486f7720646f206d656574696e677320616e64206e6f74696669636174696f6e732066697420696e746f20796f757220776f726b696e67206461793f0a20202020636f76657265645f7768656e3a205765206b6e6f7720746865697220656666656374206f6e206f6e6520726563656e74206461792e0a20202d20746f7069633a2046696e64696e672046696c657320616e64204465636973696f6e730a202020207175657374696f6e3a20576861742068617070656e656420746865206c6173742074696d6520796f75206c6f6f6b656420666f7220612066696c65206f722061206465636973696f6e20696e205465616d733f0a20202020636f76657265645f7768656e3a205765206b6e6f7720776861742074686579206c6f6f6b656420666f722c20686f772c20616e642077686574686572207468657920666f756e642069742e0a', '{"format": 1, "key": "teams_collaboration", "goals": [{"topic": "Initial User Onboarding Experience", "covered_when": "We know how they learned it and one moment that was easy or hard.", "question": "What were your first days with Teams like?"}, {"topic": "Collaboration Patterns within Teams Channels", "covered_when": "We know what goes in channels, what goes elsewhere, and why.", "question": "How did your team use its channels last week?"}, {"topic": "Meetings and Notifications", "covered_when": "We know their effect on one recent day.", "question": "How do meetings and notifications fit into your working day?"}, {"topic": "Finding Files and Decisions", "covered_when": "We know what they looked for, how, and whether they found it.", "question": "What happened the last time you looked for a file or a decision in Teams?"}], "settings": {"id": "teams_collaboration", "title": "Teams collaboration", "private": false, "anonymous": false, "audience": "everyone", "consent": null, "repeatable": false, "editable": true}, "keywords": ["teams", "channels", "collaboration"], "introduction": "I''d like to hear how you and your colleagues work together in Teams.", "follow_ups": 2, "turn_budget": null}', 1798187977.7469046);
SELECT pg_catalog.setval('public.answers_id_seq', 15, true);
SELECT pg_catalog.setval('public.chores_id_seq', 5, true);
SELECT pg_catalog.setval('public.identities_id_seq', 14, true);
SELECT pg_catalog.setval('public.inbox_id_seq', 32, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 3, true);
SELECT pg_catalog.setval('public.link_failures_id_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_id_seq', 50, true);
SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 180, true);
SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 87, true);
SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);
SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 4, true);
SELECT pg_catalog.setval('public.studies_id_seq', 9, true);
SELECT pg_catalog.setval('public.transcript_id_seq', 57, true);
SELECT pg_catalog.setval('public.versions_id_seq', 9, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT pk_answers PRIMARY KEY (id);
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT pk_asks PRIMARY KEY (key);
ALTER TABLE ONLY public.chores
    ADD CONSTRAINT pk_chores PRIMARY KEY (id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT pk_identities PRIMARY KEY (id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT pk_inbox PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (study_id, identity_id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT pk_link_codes PRIMARY KEY (identity_id);
ALTER TABLE ONLY public.link_failures
    ADD CONSTRAINT pk_link_failures PRIMARY KEY (id);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (identity_id, installation);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT pk_owners PRIMARY KEY (study_id, identity_id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT pk_people PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT pk_runs PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (identity_id, place_key);
ALTER TABLE ONLY public.spending
    ADD CONSTRAINT pk_spending PRIMARY KEY (day, spender);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT pk_studies PRIMARY KEY (id);
ALTER TABLE ONLY public.transcript
    ADD CONSTRAINT pk_transcript PRIMARY KEY (id);
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT pk_versions PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);
ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT uq_identities_platform_user_id UNIQUE (platform, user_id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT uq_inbox_key UNIQUE (key);
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT uq_link_codes_digest UNIQUE (digest);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT uq_outbox_key UNIQUE (key);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT uq_studies_origin_installation_name UNIQUE (origin, installation, name);
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT uq_versions_study_id_number UNIQUE (study_id, number);
CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));
CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);
CREATE INDEX ix_answers_run_id ON public.answers USING btree (run_id);
CREATE INDEX ix_asks_identity_id_open ON public.asks USING btree (identity_id, open);
CREATE INDEX ix_asks_run_id ON public.asks USING btree (run_id);
CREATE INDEX ix_chores_identity_id ON public.chores USING btree (identity_id);
CREATE INDEX ix_chores_lane_due ON public.chores USING btree (lane, due);
CREATE INDEX ix_chores_status_due ON public.chores USING btree (status, due);
CREATE INDEX ix_chores_study_id ON public.chores USING btree (study_id);
CREATE INDEX ix_identities_person_id ON public.identities USING btree (person_id);
CREATE INDEX ix_inbox_identity_id_status ON public.inbox USING btree (identity_id, status);
CREATE INDEX ix_inbox_status_station ON public.inbox USING btree (status, station);
CREATE INDEX ix_invitations_identity_id ON public.invitations USING btree (identity_id);
CREATE INDEX ix_invitations_mailing ON public.invitations USING btree (mailing);
CREATE INDEX ix_jobs_identity_id ON public.jobs USING btree (identity_id);
CREATE INDEX ix_jobs_run_id ON public.jobs USING btree (run_id);
CREATE INDEX ix_link_failures_identity_id ON public.link_failures USING btree (identity_id);
CREATE INDEX ix_outbox_identity_id ON public.outbox USING btree (identity_id);
CREATE INDEX ix_outbox_message_id ON public.outbox USING btree (message_id);
CREATE INDEX ix_outbox_run_id ON public.outbox USING btree (run_id);
CREATE INDEX ix_outbox_status_lane ON public.outbox USING btree (status, lane);
CREATE INDEX ix_owners_identity_id ON public.owners USING btree (identity_id);
CREATE INDEX ix_people_merged_into ON public.people USING btree (merged_into);
CREATE INDEX ix_runs_person_id ON public.runs USING btree (person_id);
CREATE INDEX ix_runs_study_id_started ON public.runs USING btree (study_id, started);
CREATE INDEX ix_runs_superseded_by ON public.runs USING btree (superseded_by);
CREATE INDEX ix_runs_version_id ON public.runs USING btree (version_id);
CREATE INDEX ix_seats_run_id ON public.seats USING btree (run_id);
CREATE INDEX ix_transcript_run_id ON public.transcript USING btree (run_id);
CREATE INDEX ix_transcript_source ON public.transcript USING btree (source);
CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);
CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));
CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);
CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);
CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);
CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();
CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();
CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();
CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();
CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();
CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();
CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT fk_answers_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT fk_asks_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.asks
    ADD CONSTRAINT fk_asks_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chores
    ADD CONSTRAINT fk_chores_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chores
    ADD CONSTRAINT fk_chores_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT fk_identities_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT fk_inbox_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_codes
    ADD CONSTRAINT fk_link_codes_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.link_failures
    ADD CONSTRAINT fk_link_failures_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT fk_owners_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT fk_owners_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.people
    ADD CONSTRAINT fk_people_merged_into FOREIGN KEY (merged_into) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_person_id FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_superseded_by FOREIGN KEY (superseded_by) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT fk_runs_version_id FOREIGN KEY (version_id) REFERENCES public.versions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_identity_id FOREIGN KEY (identity_id) REFERENCES public.identities(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.transcript
    ADD CONSTRAINT fk_transcript_run_id FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT fk_versions_study_id FOREIGN KEY (study_id) REFERENCES public.studies(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
